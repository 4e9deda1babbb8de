// Writes only what sh and PowerShell read alike. That rules out `&&`, subshells and `NAME=value command`.
import path from 'node:path';
import { withSlashes } from '../project/paths';

export interface Step {
  directory: string;
  words: string[];
  /** What a person has to fill in first. The step is then only a comment. */
  advice?: string;
}

/** PowerShell takes the typographic ones for quotes too. */
const SINGLE_QUOTES = /['\u2018-\u201b]/g;

export function quoted(word: string): string {
  if (/^[\w./+=-][\w./+=:@#-]*$/.test(word) && !/^-[^-].*[.:]/.test(word)) return word;
  if (!word.match(SINGLE_QUOTES)) return `'${word}'`;
  if (!/["$`\\!\u201c-\u201e]/.test(word)) return `"${word}"`;
  // No spelling of this word suits both shells.
  return `'${process.platform === 'win32' ? word.replace(SINGLE_QUOTES, '$&$&') : word.replaceAll("'", `'\\''`)}'`;
}

export function pathFrom(directory: string, file: string): string {
  return withSlashes(path.relative(directory, file)).replace(/^-/, './-') || '.';
}

/** Lines to run in order from `cwd`. They leave the shell there. */
export function scriptOf(steps: Step[], cwd: string): string[] {
  const lines: string[] = [];
  let here = cwd;
  const moveTo = (directory: string): void => {
    if (pathFrom(here, directory) !== '.') lines.push(`cd ${quoted(pathFrom(here, directory))}`);
    here = directory;
  };
  for (const { directory, words, advice } of steps) {
    moveTo(directory);
    lines.push(advice ? `# ${advice} ${lineOf(words)}`.replace(/[\r\n]/g, ' ') : lineOf(words));
  }
  moveTo(cwd);
  return lines;
}

/** PowerShell drops a bare `--` on its way to a script such as npx.ps1, which matters where options follow it. */
function lineOf(words: string[]): string {
  const mustSurvive = (index: number): boolean => words.slice(index + 1).some(word => word.startsWith('-'));
  return words.map((word, index) => (word === '--' && mustSurvive(index) ? `'--'` : quoted(word))).join(' ');
}
