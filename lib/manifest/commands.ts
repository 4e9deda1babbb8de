import path from 'node:path';
import { childOf, withSlashes } from '../project/paths';
import type { Package } from './packages';
import { has, installRootOf } from './workspace';

const VERIFY = 'npx mcp-v2-transforms verify';

/** These print a banner to stdout, where a stdio client expects the protocol. */
const NEED_SILENCING = ['npm', 'pnpm', 'pnpm@6', 'yarn'];

/** Plain node cannot see into a Plug'n'Play install. */
const RUNTIMES: Record<string, string> = { bun: 'bun', 'yarn@berry': 'yarn node' };

/** The commands that follow a migration. Each runs from `cwd` and leaves the shell there. */
export async function nextCommands(pkg: Package, entry: 'stdio' | 'http' | undefined, cwd: string): Promise<string[]> {
  const { detect, resolveCommand } = await import('package-manager-detector');
  const root = installRootOf(pkg.directory);
  const agent = (await detect({ cwd: pkg.directory, stopDir: root }))?.agent ?? 'npm';
  const spell = (command: 'install' | 'run', ...args: string[]): string => {
    const resolved = resolveCommand(agent, command, args);
    return [resolved?.command, ...(resolved?.args ?? [])].map(word => (word === 'i' ? 'install' : word)).join(' ');
  };
  const within = (directory: string, command: string): string =>
    path.relative(cwd, directory) === '' ? command : `(cd ${argumentFor(directory, cwd)} && ${command})`;

  const commands = [within(root, spell('install'))];
  if (pkg.json.scripts?.build) commands.push(within(pkg.directory, spell('run', 'build')));

  const program = programOf(pkg);
  const runProgram = program && `${RUNTIMES[agent] ?? 'node'} ${argumentFor(program, pkg.directory)}`;
  const hasStart = Boolean(pkg.json.scripts?.start);
  if (entry === 'stdio') {
    const start = spell('run', ...(NEED_SILENCING.includes(agent) ? ['--silent'] : []), 'start');
    const server = runProgram ?? (hasStart ? start : '<server command>');
    commands.push(within(pkg.directory, `${VERIFY} -- ${server}`));
  } else if (entry === 'http') {
    const server = hasStart ? spell('run', 'start') : runProgram;
    if (server) commands.push(`${within(pkg.directory, server)}  # in another terminal`);
    commands.push(`${VERIFY} --url <server URL>`);
  }
  return commands;
}

/** The JavaScript file that starts the package. `npm init` writes a `main` whether or not there is such a file. */
function programOf({ directory, name, json }: Package): string | undefined {
  const bins =
    typeof json.bin === 'string'
      ? [json.bin]
      : [json.bin?.[name.replace(/^@.*\//, '')], ...Object.values(json.bin ?? {})];
  const willBeBuilt = (file: string): boolean => Boolean(json.scripts?.build) && path.posix.dirname(file) !== '.';
  const file = [...bins, json.main].find(
    each => each && !/\.[cm]?tsx?$/.test(each) && (has(directory, each) || willBeBuilt(each)),
  );
  return file && childOf(directory, file);
}

function argumentFor(file: string, from: string): string {
  const relative = withSlashes(path.relative(from, file)).replace(/^-/, './-');
  return /^[\w@%+=:,./-]+$/.test(relative) ? relative : `'${relative.replaceAll("'", `'\\''`)}'`;
}
