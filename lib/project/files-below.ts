import fs from 'node:fs';
import { childOf } from './paths';

/** The files in a folder and in those below it that `enters`, without links, hidden folders and installed packages. */
export function filesBelow(folder: string, enters: (folder: string) => boolean): string[] {
  let entries: fs.Dirent[];
  try {
    entries = fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    // The walk of the project has reported this folder.
    return [];
  }
  return entries.flatMap(entry => {
    const path = childOf(folder, entry.name);
    if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
    return /^(\.|node_modules$)/.test(entry.name) || !enters(path) ? [] : filesBelow(path, enters);
  });
}
