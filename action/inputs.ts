import { isAbsolute, join, posix } from 'node:path';

export interface Inputs {
  bin: string;
  workspace: string;
  path: string;
  flags: string[];
  comment: boolean;
  failOnOpenWork: boolean;
}

/** A composite action gets no INPUT_ variables, so action.yml passes each input as MCP_V2_<NAME>. */
export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const text = (name: string): string => env[`MCP_V2_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() ?? '';
  const isOn = (name: string): boolean => {
    const value = text(name).toLowerCase();
    if (value === 'true' || value === 'false') return value === 'true';
    throw new Error(`The input ${name} must be true or false, not "${text(name)}".`);
  };
  const path = posix.normalize(text('path') || '.').replace(/(?<=.)\/$/, '');
  const globs = text('ignore')
    .split('\n')
    .map(glob => glob.trim());

  return {
    bin: join(text('home'), 'dist/bin/mcp-v2-transforms.js'),
    workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
    // With ./ in front, a folder named `check` or `--list` is still a path.
    path: path === '.' || isAbsolute(path) ? path : `./${path}`,
    flags: [
      ...['only', 'skip', 'zod', 'client-negotiation'].filter(text).map(name => `--${name}=${text(name)}`),
      ...globs.filter(Boolean).map(glob => `--ignore=${glob}`),
      ...(isOn('serve-anyway') ? ['--serve-anyway'] : []),
    ],
    comment: isOn('comment'),
    failOnOpenWork: isOn('fail-on-open-work'),
  };
}
