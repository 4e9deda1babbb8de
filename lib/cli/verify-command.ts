import { Command, Option } from 'commander';
import { ERAS } from '../verify/eras';
import { FORMATS } from '../verify/formats';
import type { VerifyFlags } from '../verify/options';

export function verifyCommand(): Command {
  return new Command('verify')
    .summary('start a server, or reach one, and try both protocol eras')
    .description('Try protocol 2025 and 2026-07-28 on a server with the SDK client, and say what it speaks.')
    .usage('[options] -- <command...> | [options] --url <url> [-- <command...>]')
    .argument('[command...]', 'the command that starts the server, which speaks stdio unless --url is given')
    .option('--url <url>', 'reach an HTTP server here; with a command, start it first, and the port may be "auto"')
    .option('--env <variable>', 'set NAME=value for the server (repeatable)', collect)
    .option('--sse', 'use the deprecated HTTP+SSE transport, even where the URL has both')
    .option('--header <header>', 'send "Name: value" with each HTTP request (repeatable)', collect)
    .addOption(new Option('--era <era>', 'try only this era').choices(ERAS))
    .addOption(withPairs('--call <name> <json>', 'also call this tool, once in each era (repeatable)'))
    .addOption(withPairs('--prompt <name> <json>', 'also get this prompt (repeatable)'))
    .option('--read <uri>', 'also read this resource (repeatable)', collect)
    .option('--answers <file>', "answer the server's questions from this JSON file")
    .option('--save <file>', 'write what the server offers to a baseline file')
    .option('--against <file>', 'show what changed since that baseline')
    .option('--against-ref <ref>', 'build that git revision in a temporary folder, and show what changed since')
    .addOption(new Option('--format <format>', 'how to report').choices(FORMATS).default('text'))
    .option('--timeout <seconds>', 'time allowed to start, to connect and list, and for each request', '30')
    .action(async (command: string[], flags: VerifyFlags) => {
      // Loaded here so that --help does not wait for the SDK client.
      const { runVerify } = await import('../verify/run.js');
      process.exitCode = await runVerify(command, flags);
    });
}

/** Commander gives an option one value or any number of them, so the pairs are checked later. */
function withPairs(flags: string, description: string): Option {
  return Object.assign(new Option(flags, description), { variadic: true });
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
