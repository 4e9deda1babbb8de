import { installRootFor } from '../manifest/installed';
import type { Package } from '../manifest/packages';
import { childOf } from '../project/paths';
import { readSource } from '../project/read-source';

export interface PackageManager {
  install: string[];
  /** Each of these takes a name, and then arguments. */
  run: string[];
  runSilently: string[];
  /** What goes between a script's name and its arguments. */
  beforeArguments: string[];
  exec: string[];
  node: string[];
}

/** These print a banner to stdout, where a stdio client expects the protocol. */
const NEED_SILENCING = ['npm', 'pnpm', 'pnpm@6', 'yarn'];

/** Plain node cannot see into a Plug'n'Play install. */
const RUNTIMES: Record<string, string[]> = { bun: ['bun'], 'yarn@berry': ['yarn', 'node'] };

/** `yarn exec` would need a `--` before the options. */
const LOCAL_PROGRAMS: Record<string, string[]> = { npm: ['npx'], pnpm: ['pnpm', 'exec'], bun: ['bun', 'x'] };

export async function packageManagerOf(pkg: Package): Promise<PackageManager> {
  const { detect } = await import('package-manager-detector');
  const root = installRootFor(pkg);
  const found = await detect({ cwd: pkg.directory, stopDir: root });
  const name = found?.name ?? 'npm';
  // The detector knows a later Yarn only by the `packageManager` field.
  const isBerry = name === 'yarn' && /^__metadata:/m.test(readSource(childOf(root, 'yarn.lock')).text);
  const agent = isBerry ? 'yarn@berry' : (found?.agent ?? name);
  const run = [name, name === 'deno' ? 'task' : 'run'];
  return {
    install: [name, 'install'],
    run,
    runSilently: NEED_SILENCING.includes(agent) ? [name, '--silent', 'run'] : run,
    beforeArguments: ['npm', 'pnpm@6'].includes(agent) ? ['--'] : [],
    exec: LOCAL_PROGRAMS[name] ?? (name === 'yarn' ? ['yarn', 'run'] : ['npx']),
    node: RUNTIMES[agent] ?? ['node'],
  };
}
