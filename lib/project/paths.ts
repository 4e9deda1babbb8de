import fs from 'node:fs';
import path from 'node:path';

export function withSlashes(file: string): string {
  return path.sep === '/' ? file : file.replaceAll(path.sep, '/');
}

/** As the disk spells it: without links, and on Windows and macOS in its own case and with no short names. */
export function realPathOf(file: string): string {
  return withSlashes(fs.realpathSync.native(file));
}

/** Unlike `posix.join`, it keeps the two slashes that start a Windows share. */
export function pathFrom(directory: string, relative: string): string {
  return withSlashes(path.isAbsolute(relative) ? path.normalize(relative) : path.join(directory, relative));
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
