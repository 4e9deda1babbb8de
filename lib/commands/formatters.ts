import { posix } from 'node:path';
import { groupBy, unique } from '../collections';
import { BIOME_SETTINGS, ESLINT_SETTINGS, PRETTIER_SETTINGS } from '../manifest/format-settings';
import { covers } from '../manifest/globs';
import { sectionsWith } from '../manifest/manifest';
import type { Package, Packages } from '../manifest/packages';
import { filesIn } from '../manifest/workspace';
import { fileOnDisk } from '../project/component';
import { isCode } from '../project/file-kinds';
import { pathFrom, type Step } from './shell';

interface Formatter {
  program: string;
  dependency: string;
  /** Packages that have it as a peer, which is then installed without being declared. */
  broughtBy?: string[];
  settings: RegExp;
  manifestField?: string;
  /** By extension, the package without which it cannot read a component. */
  plugins?: Record<string, string>;
  /** The arguments of each call. Takes the scripts of the package. */
  fixes(scripts: string): string[][];
}

/** Linters first, since their fixes may need formatting. */
const FORMATTERS: Formatter[] = [
  {
    program: 'eslint',
    dependency: 'eslint',
    broughtBy: ['typescript-eslint', '@typescript-eslint/parser'],
    settings: ESLINT_SETTINGS,
    manifestField: 'eslintConfig',
    plugins: { '.vue': 'eslint-plugin-vue', '.svelte': 'eslint-plugin-svelte', '.astro': 'eslint-plugin-astro' },
    fixes: () => [['--fix']],
  },
  {
    program: 'biome',
    dependency: '@biomejs/biome',
    settings: BIOME_SETTINGS,
    fixes(scripts) {
      // `check` also sorts and formats, which a project that runs only a part of Biome has not asked for.
      const parts = /biome (check|ci)/.test(scripts)
        ? []
        : ['lint', 'format'].filter(part => scripts.includes(`biome ${part}`));
      return (parts.length > 0 ? parts : ['check']).map(command => [
        command,
        new RegExp(`biome ${command}.*--apply`).test(scripts) ? '--apply' : '--write',
        '--no-errors-on-unmatched',
      ]);
    },
  },
  {
    program: 'prettier',
    dependency: 'prettier',
    settings: PRETTIER_SETTINGS,
    manifestField: 'prettier',
    plugins: { '.svelte': 'prettier-plugin-svelte', '.astro': 'prettier-plugin-astro' },
    fixes: () => [['--write']],
  },
];

/** Options, with the values of those that take one, and Biome's commands. */
const NOT_A_TARGET =
  /(?<=^|\s)((-c|--(config|ext|format|ignore-\w+|max-warnings|cache-location|log-?level)) \S+|-\S+)|^(check|ci|format|lint)\b/g;

/** Windows passes at most 8,191 characters to a program that npm installed. */
const MAX_FILES_LENGTH = 6_000;

/** Runs the project's own formatters on the changed code, each from the folder where the project runs it. */
export function formatSteps(packages: Packages, changed: string[], exec: string[]): Step[] {
  const code = unique(changed.map(fileOnDisk)).filter(isCode);
  return FORMATTERS.flatMap(formatter => {
    const byOwner = groupBy(code, file => packages.ownerOf(file));
    const byUser = groupBy(byOwner, ([owner]) => owner && userOf(formatter, packages.lineageOf(owner)));
    return [...byUser].flatMap(([pkg, groups]) => {
      if (!pkg) return [];
      const { directory } = pkg;
      const files = groups
        .flatMap(([owner, group]) => group.filter(file => canRead(formatter, file, packages.lineageOf(owner!))))
        .map(file => pathFrom(directory, file));
      const batches = inBatches(files.filter(scopeOf(formatter, pkg)));
      return formatter
        .fixes(scriptsOf(pkg))
        .flatMap(args => batches.map(batch => ({ directory, words: [...exec, formatter.program, ...args, ...batch] })));
    });
  });
}

const scriptsOf = ({ json }: Package): string => Object.values(json.scripts ?? {}).join('\n');

const isInstalled = (dependency: string, lineage: Package[]): boolean =>
  lineage.some(({ json }) => sectionsWith(json, dependency).length > 0);

function canRead({ plugins }: Formatter, file: string, lineage: Package[]): boolean {
  const plugin = plugins?.[posix.extname(file)];
  return plugin === undefined || isInstalled(plugin, lineage);
}

function userOf(formatter: Formatter, lineage: Package[]): Package | undefined {
  const { program, dependency, broughtBy = [], settings, manifestField } = formatter;
  const runsIt = (pkg: Package): boolean => new RegExp(String.raw`(^|\s)${program}(\s|$)`).test(scriptsOf(pkg));
  const isBrought = broughtBy.some(name => isInstalled(name, lineage)) && lineage.some(runsIt);
  if (!isBrought && !isInstalled(dependency, lineage)) return undefined;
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
