import { posix } from 'node:path';
import { groupBy } from '../collections';
import { covers } from '../manifest/globs';
import { sectionsWith } from '../manifest/manifest';
import type { Package, Packages } from '../manifest/packages';
import { filesIn } from '../manifest/workspace';
import { SOURCE } from '../project/file-kinds';
import { pathFrom, type Step } from './shell';

interface Formatter {
  program: string;
  dependency: string;
  settings: RegExp;
  manifestField?: string;
  /** Takes the scripts of the package. */
  fix(scripts: string): string[];
}

/** Linters first, since their fixes may need formatting. */
const FORMATTERS: Formatter[] = [
  {
    program: 'eslint',
    dependency: 'eslint',
    settings: /^(\.eslintrc|eslint\.config\.)/,
    manifestField: 'eslintConfig',
    fix: () => ['--fix'],
  },
  {
    program: 'biome',
    dependency: '@biomejs/biome',
    settings: /^biome\.jsonc?$/,
    fix: scripts => [
      /biome format/.test(scripts) && !/biome (check|ci)/.test(scripts) ? 'format' : 'check',
      /biome check.*--apply/.test(scripts) ? '--apply' : '--write',
      '--no-errors-on-unmatched',
    ],
  },
  {
    program: 'prettier',
    dependency: 'prettier',
    settings: /^(\.prettierrc|prettier\.config\.)/,
    manifestField: 'prettier',
    fix: () => ['--write'],
  },
];

/** Options, with the values of those that take one, and Biome's commands. */
const NOT_A_TARGET =
  /(?<=^|\s)((-c|--(config|ext|format|ignore-\w+|max-warnings|cache-location|log-?level)) \S+|-\S+)|^(check|ci|format|lint)\b/g;

/** Windows passes at most 8,191 characters to a program that npm installed. */
const MAX_FILES_LENGTH = 6_000;

/** Runs the project's own formatters on the changed code, each from the folder where the project runs it. */
export function formatSteps(packages: Packages, changed: string[], exec: string[]): Step[] {
  const code = changed.filter(file => SOURCE.test(file));
  return FORMATTERS.flatMap(formatter => {
    const byOwner = groupBy(code, file => packages.ownerOf(file));
    const byUser = groupBy(byOwner, ([owner]) => owner && userOf(formatter, packages.lineageOf(owner)));
    return [...byUser].flatMap(([pkg, groups]) => {
      if (!pkg) return [];
      const { directory } = pkg;
      const files = groups.flatMap(([, group]) => group).map(file => pathFrom(directory, file));
      const command = [...exec, formatter.program, ...formatter.fix(scriptsOf(pkg))];
      return inBatches(files.filter(scopeOf(formatter, pkg))).map(batch => ({
        directory,
        words: [...command, ...batch],
      }));
    });
  });
}

const scriptsOf = ({ json }: Package): string => Object.values(json.scripts ?? {}).join('\n');

function userOf({ program, dependency, settings, manifestField }: Formatter, lineage: Package[]): Package | undefined {
  if (!lineage.some(({ json }) => sectionsWith(json, dependency).length > 0)) return undefined;
  const runsIt = (pkg: Package): boolean => new RegExp(String.raw`(^|\s)${program}(\s|$)`).test(scriptsOf(pkg));
  const hasSettings = ({ directory, json }: Package): boolean =>
    (manifestField !== undefined && manifestField in json) ||
    filesIn(directory).some(file => settings.test(posix.basename(file)));
  // The others have defaults, but ESLint does not start without settings.
  if (program === 'eslint' && !lineage.some(hasSettings)) return undefined;
  return lineage.find(runsIt) ?? lineage.find(hasSettings);
}

/** A file that the project's scripts leave out may be in another style, or unknown to a linter that needs types. */
function scopeOf({ program }: Formatter, pkg: Package): (file: string) => boolean {
  const calls = [...scriptsOf(pkg).matchAll(new RegExp(String.raw`(?:^|\s)${program} ([^&|;\n]*)`, 'g'))];
  const targets = calls.flatMap(([, args = '']) => {
    const named = args.replace(NOT_A_TARGET, '').match(/[^\s'"]+/g);
    return named ?? ['.'];
  });
  return file => targets.length === 0 || targets.some(target => covers(target, file));
}

function inBatches(files: string[]): string[][] {
  let length = 0;
  return [...groupBy(files, file => Math.floor((length += file.length + 1) / MAX_FILES_LENGTH)).values()];
}
