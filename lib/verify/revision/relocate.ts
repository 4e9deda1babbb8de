// Points a command at the copy. One that still named the user's files would compare the new server with itself.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isWithin, pathFrom, realPathOf, upwards } from '../../project/paths';
import type { Launch } from '../server-process';
import { isSettingsFile } from './checkout';
import { withoutRepository } from './git';
import type { Revision } from './revision';

/** What `npx` and `npm run` say of the package from which they started this tool. */
const OUTER_RUN = /^(npm_package_|npm_lifecycle_|npm_config_(local_prefix|package|call|workspace)$|INIT_CWD$)/i;

export const inCopy = ({ root }: Revision, copy: string, file: string): string =>
  isWithin(file, root) ? copy + file.slice(root.length) : file;

/** Puts the user's folder for the copy's, as a path and as a file URL. */
export function asAtHome(text: string, copy: string, root: string): string {
  const spellings = [(folder: string) => pathToFileURL(folder).href, path.normalize, String];
  if (!text.includes(path.basename(path.dirname(copy)))) return text;
  return spellings.reduce((result, spell) => result.replaceAll(spell(copy), () => spell(root)), text);
}

export function relocate({ command, args, variables }: Launch, revision: Revision, copy: string): Launch {
  const move = (word: string): string => {
    const [, option = '', value = word] = /^(--?[\w-]+=|\w+=)(.+)/s.exec(word) ?? [];
    const file = withRealFolders(pathFrom(revision.cwd, value));
    const moved = inCopy(revision, copy, file);
    const isOnlyTheUsers = moved === file || (isSettingsFile(file) && !fs.existsSync(moved));
    if (isOnlyTheUsers) return !path.isAbsolute(value) && fs.existsSync(file) ? option + file : word;
    return path.isAbsolute(value) ? option + moved : word;
  };
  const cwd = inCopy(revision, copy, revision.cwd);
  return { command: move(command), args: args.map(move), variables, cwd, env: environmentIn(cwd, revision, copy) };
}

export function environmentIn(cwd: string, revision: Revision, copy: string): NodeJS.ProcessEnv {
  const move = (folder: string): string =>
    folder.includes('node_modules') ? inCopy(revision, copy, pathFrom(revision.cwd, folder)) : folder;
  const variables = Object.entries(withoutRepository(process.env))
    .filter(([name]) => !OUTER_RUN.test(name))
    .map(([name, value = '']) => [
      name,
      /^(NODE_)?PATH$/i.test(name) ? value.split(path.delimiter).map(move).join(path.delimiter) : value,
    ]);
  return { ...Object.fromEntries(variables), PWD: cwd };
}

/** `$PWD/dist/index.js` may reach the work tree through a link. */
function withRealFolders(file: string): string {
  const folder = upwards(file).find(each => each !== file && fs.existsSync(each));
  return folder ? pathFrom(realPathOf(folder), path.relative(folder, file)) : file;
}
