import { posix } from 'node:path';

/** Whether a path or glob names the file, or a folder that it is in. */
export function covers(pattern: string, file: string): boolean {
  const glob = posix.normalize(pattern).replace(/^\/|\/$/g, '');
  const source = glob
    .replace(/[.+^$()|[\]\\?]/g, '\\$&')
    .replace(/\{([^{}]*)\}/g, (_, list: string) => `(${list.replaceAll(',', '|')})`)
    .replace(/\*\*\/|\*\*?/g, stars => ({ '**/': '(.*/)?', '**': '.*' })[stars] ?? '[^/]*');
  return glob === '.' || new RegExp(`^${source}(/|$)`).test(file);
}
