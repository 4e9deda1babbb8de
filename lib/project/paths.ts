import path from 'node:path';

export function withSlashes(file: string): string {
  return path.sep === '/' ? file : file.replaceAll(path.sep, '/');
}

export function parentOf(file: string): string {
  return withSlashes(path.dirname(file));
}

export function childOf(directory: string, name: string): string {
  return directory.endsWith('/') ? directory + name : `${directory}/${name}`;
}

/** Whether `file` is `directory` or lies below it. */
export function isWithin(file: string, directory: string): boolean {
  return file === directory || file.startsWith(childOf(directory, ''));
}

/** `start` and the folders above it, nearest first, as far as `last` or the top of the disk. */
export function upwards(start: string, last?: string): string[] {
  const parent = parentOf(start);
  return start === last || parent === start ? [start] : [start, ...upwards(parent, last)];
}
