// Only the arguments are defined here. The work is loaded on demand, so that --help and --version load no parser.
import { Command, CommanderError, Option } from 'commander';
import { NEGOTIATION_MODES, ZOD_MODES } from '../options';
import { FORMATS } from '../report/options';
import { UsageError } from '../usage-error';
import type { Flags } from './run';
import { verifyCommand } from './verify-command';

const NAME = 'mcp-v2-transforms';

const addIds = (ids: string, earlier: string[] = []): string[] => [...earlier, ...ids.split(',').map(id => id.trim())];
const addGlob = (glob: string, earlier: string[] = []): string[] => [...earlier, glob];

function withSharedOptions(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'how to report').choices(FORMATS).default('text'))
    .option('--only <ids>', 'run only these transforms, separated by commas', addIds)
    .option('--skip <ids>', 'leave these transforms out', addIds)
    .option('--ignore <glob>', 'leave matching files as they are (repeatable)', addGlob)
    .option('--serve-anyway', 'swap the serving code despite blockers; their TODOs stay')
    .addOption(new Option('--zod <mode>', 'whether to move to zod 4').choices(ZOD_MODES).default('auto'))
    .addOption(new Option('--client-negotiation <mode>', 'let clients use 2026-07-28').choices(NEGOTIATION_MODES));
}

function createProgram(version: string): Command {
  const program = new Command(NAME)
    .description('Move an MCP project from @modelcontextprotocol/sdk 1.x to the v2 packages and protocol 2026-07-28.')
    .usage('<path> [options]')
    .argument('[path]', 'a folder or one file, migrated in place')
    .option('--dry-run', 'write nothing; print a patch that `git apply` takes')
    .enablePositionalOptions();
  withSharedOptions(program)
    .option('--force', 'run although git has uncommitted changes under <path>')
    .option('--list', 'list the transforms')
    .version(version)
    .action(async (path: string | undefined, { list, ...flags }: Flags & { list?: boolean }) => {
      if (!list && path === undefined) throw new UsageError(`Name a folder or a file, as in: ${NAME} .`);
      const { listTransforms, run } = await import('./run.js');
      if (list || path === undefined) process.stdout.write(listTransforms());
      else process.exitCode = await run(path, flags.dryRun ? 'dry-run' : 'run', flags, version);
    });

  const check = new Command('check')
    .description('write nothing; say where the project stands and what is left')
    .argument('<path>', 'a folder or one file');
  withSharedOptions(check).action(async (path: string, flags: Flags) => {
    const { run } = await import('./run.js');
    process.exitCode = await run(path, 'check', flags, version);
  });

  program.addCommand(check).addCommand(verifyCommand());
  for (const command of [program, ...program.commands])
    command.exitOverride().configureOutput({ outputError: () => {} });
  return program;
}

/** Runs the command line and sets the exit status. */
export async function main(argv: string[], version: string): Promise<void> {
  try {
    await createProgram(version).parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const isUsage = error instanceof CommanderError || error instanceof UsageError;
    const cause = (error as Error).message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ');
    if (process.env.MCP_V2_DEBUG) console.error(error);
    process.stderr.write(`${NAME}: ${isUsage ? cause : `stopped by a fault: ${cause}`}\n`);
    process.exitCode = isUsage ? 2 : 1;
  }
}
