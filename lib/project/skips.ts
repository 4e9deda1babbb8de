import fs from 'node:fs';
import { byPlace } from '../place';
import { V1_PACKAGE } from '../sdk/specifier';
import { NOT_THE_PROJECT, isCode } from './file-kinds';
import { childOf, isWithin, realPathOf } from './paths';
import { readSource } from './read-source';
import type { Passed } from './walk';

export interface Skip {
  /** A file, or a whole folder. */
  file: string;
  reason: string;
  /** It is real source that imports v1, so v1 has to stay declared. */
  keepsV1: boolean;
}

const V1_IMPORT = /\b(from|import|require)[\s(]*['"`](npm:)?@modelcontextprotocol\/sdk[/@'"`]/;

const REASONS = {
  ignored: 'It is ignored by git.',
  build: 'It is build output.',
  link: 'It is a link, and links are not followed.',
  repository: 'It is a git repository of its own. Migrate it by giving it as the path.',
  excluded: 'It matches --ignore.',
};

/** Of all that was passed over, what the user should hear of. `sources` are the files that the walk did take. */
export function skipsAmong(passed: Passed[], target: string, sources: ReadonlySet<string>): Skip[] {
  return passed.flatMap(entry => skipFor(entry, target, sources) ?? []).sort(byPlace);
}

function skipFor(entry: Passed, target: string, sources: ReadonlySet<string>): Skip | undefined {
  const { file, kind } = entry;
  const isUnderTarget = isWithin(file, target);
  if (kind === 'unreadable') {
    return isUnderTarget ? { file, reason: `It cannot be read: ${entry.cause}.`, keepsV1: false } : undefined;
  }
  // A repository that declares v1 itself does not need this project to.
  const standsAlone = kind === 'repository' && readSource(childOf(file, 'package.json')).text.includes(V1_PACKAGE);
  const isRealSource = kind !== 'ignored' && kind !== 'build' && !standsAlone;
  if (!isUnderTarget && !isRealSource) return undefined;

  let mentions = false;
  for (const code of codeBehind(file)) {
    const { text } = readSource(code);
    if (!text.includes(V1_PACKAGE)) continue;
    mentions = true;
    if (!isRealSource) break;
    // A link to one of the project's own files holds nothing back: that file answers for itself.
    const isCoveredElsewhere = kind === 'link' && sources.has(code);
    if (!isCoveredElsewhere && V1_IMPORT.test(text)) return { file, reason: REASONS[kind], keepsV1: true };
  }
  return mentions && isUnderTarget ? { file, reason: REASONS[kind], keepsV1: false } : undefined;
}

/** The code files that a path stands for. Links below it are not entered, so loops end. */
function* codeBehind(file: string): Generator<string> {
  try {
    const real = realPathOf(file);
    const stats = fs.statSync(real);
    const leadsBackUp = real !== file && isWithin(file, real);
    if (stats.isFile() && (isCode(file) || file.endsWith('/package.json'))) yield real;
    else if (stats.isDirectory() && !leadsBackUp) yield* codeIn(real);
  } catch {
    // A dangling link, a link to itself or a closed folder has nothing to show.
  }
}

function* codeIn(directory: string): Generator<string> {
  for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
    if (NOT_THE_PROJECT.has(entry.name)) continue;
    const file = childOf(directory, entry.name);
    if (entry.isDirectory()) yield* codeBehind(file);
    else if (entry.isFile() && isCode(file)) yield file;
  }
}
