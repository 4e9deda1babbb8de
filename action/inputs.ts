import { isAbsolute, posix } from 'node:path';
import { NEGOTIATION_MODES, ZOD_MODES, type MigrateOptions } from '../lib/options';

export interface Inputs {
  options: MigrateOptions;
  comment: boolean;
  failOnOpenWork: boolean;
}

/** A composite action gets no INPUT_ variables, so action.yml passes each input as MCP_V2_<NAME>. */
export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const text = (name: string): string => env[`MCP_V2_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() ?? '';
  const oneOf = <T extends string>(name: string, allowed: readonly T[]): T => {
    const value = allowed.find(each => each === text(name).toLowerCase());
    if (value === undefined) throw new Error(`The input ${name} must be ${allowed.join(' or ')}, not "${text(name)}".`);
    return value;
  };
  const isOn = (name: string): boolean => oneOf(name, ['true', 'false']) === 'true';
  const mode = <T extends string>(name: string, modes: readonly T[]): T | undefined =>
    text(name) ? oneOf(name, modes) : undefined;
  const list = (name: string, separator: string): string[] | undefined =>
    text(name)
      ? text(name)
          .split(separator)
          .flatMap(item => item.trim() || [])
      : undefined;
  const path = posix.normalize(text('path') || '.').replace(/(?<=.)\/$/, '');

  return {
    options: {
      // The comment's marker is a hash of this spelling, so another one would orphan the comments on open pull requests.
      path: path === '.' || isAbsolute(path) ? path : `./${path}`,
      only: list('only', ','),
      skip: list('skip', ','),
      ignore: list('ignore', '\n'),
      zod: mode('zod', ZOD_MODES),
      clientNegotiation: mode('client-negotiation', NEGOTIATION_MODES),
      serveAnyway: isOn('serve-anyway'),
    },
    comment: isOn('comment'),
    failOnOpenWork: isOn('fail-on-open-work'),
  };
}
