// What Prettier, Biome, ESLint and .editorconfig say about a file. Settings that are code are read, never run.
import { posix } from 'node:path';
import { getOrCreate } from '../collections';
import { fileOnDisk } from '../project/component';
import { childOf, parentOf } from '../project/paths';
import { readSource } from '../project/read-source';
import type { FormatSettings } from '../source/layout/layout';
import { covers } from './globs';
import { recordOf, sectionsWith } from './manifest';
import { maxLenIn } from './max-len';
import type { Package, Packages } from './packages';
import { dataIn, type Data } from './settings-data';
import { filesIn, has } from './workspace';

export const PRETTIER_SETTINGS = /^(\.prettierrc|prettier\.config\.)/;
export const BIOME_SETTINGS = /^\.?biome\.jsonc?$/;
export const ESLINT_SETTINGS = /^(\.eslintrc|eslint\.config\.)/;

const DEFAULT_WIDTH = 80;
const SORTING_RULES = /perfectionist|simple-import-sort|sort-imports|alphabetize|organize-imports/;

const numberOf = (value: unknown): number | undefined => (Number(value) > 0 ? Number(value) : undefined);
const listOf = (value: unknown): unknown[] => [value ?? []].flat();

/** A pattern without a folder matches at any depth. */
const matches = (patterns: unknown, file: string): boolean =>
  listOf(patterns).some(glob => covers(String(glob).includes('/') ? String(glob) : `**/${String(glob)}`, file));

/** Reads each folder and each settings file once. */
export class ProjectFormat {
  private readonly listings = new Map<string, string[]>();
  private readonly texts = new Map<string, string>();
  private readonly data = new Map<string, Data>();

  constructor(private readonly packages: Packages) {}

  settingsFor(path: string): FormatSettings {
    const file = fileOnDisk(path);
    const editor = this.editorConfig(file);
    const rules = [
      ...this.nearest(file, ESLINT_SETTINGS).map(each => this.textOf(each).replace(/^\s*(\/\/|#).*/gm, '')),
      ...this.lineageOf(file).map(({ json }) => ('eslintConfig' in json ? JSON.stringify(json.eslintConfig) : '')),
    ].join();
    const maxLength = maxLenIn(rules);
    const formatter = this.biome(file) ?? this.prettier(file);
    const inRules = numberOf(/printWidth['"]?\s*:\s*(\d+)/.exec(rules)?.[1]);
    return {
      ...formatter,
      width: formatter?.width ?? inRules ?? editor.width ?? (formatter ? DEFAULT_WIDTH : maxLength?.code),
      commentLimit: maxLength?.comments,
      tabWidth: formatter?.tabWidth ?? editor.tabWidth,
      sortsImports: formatter?.sortsImports || SORTING_RULES.test(rules),
      separatesTypes: formatter?.separatesTypes || rules.includes('prefer-top-level'),
    };
  }

  private lineageOf(file: string): Package[] {
    const owner = this.packages.ownerOf(file);
    return owner ? this.packages.lineageOf(owner) : [];
  }

  private prettier(file: string): FormatSettings | undefined {
    const lineage = this.lineageOf(file);
    const holders = lineage
      .filter(({ json }) => 'prettier' in json)
      .map(({ directory }) => childOf(directory, 'package.json'));
    const [source] = [...this.nearest(file, PRETTIER_SETTINGS), ...holders].sort(
      (a, b) => parentOf(b).length - parentOf(a).length,
    );
    if (!source && !lineage.some(({ json }) => sectionsWith(json, 'prettier').length > 0)) return undefined;
    const all = source ? this.dataOf(source) : {};
    const data = source && holders.includes(source) ? recordOf(all.prettier) : all;
    const applies = ({ files, excludeFiles }: Data, name = posix.relative(parentOf(source!), file)): boolean =>
      matches(files, name) && !matches(excludeFiles, name);
    const overrides = listOf(data.overrides)
      .map(recordOf)
      .filter(each => applies(each));
    const options: Data = Object.assign({}, data, ...overrides.map(each => each.options));
    return {
      isFormatted: true,
      width: numberOf(options.printWidth),
      tabWidth: numberOf(options.tabWidth),
      hasArgumentComma: (options.trailingComma ?? 'all') === 'all',
      hasArrowParens: options.arrowParens !== 'avoid',
      sortsImports: SORTING_RULES.test(String(options.plugins)),
    };
  }

  private biome(file: string): FormatSettings | undefined {
    // A package's own settings mostly extend those at the top.
    const sources = this.nearest(file, BIOME_SETTINGS).reverse();
    const layers = sources.flatMap(source => {
      const [data, name] = [this.dataOf(source), posix.relative(parentOf(source), file)];
      return [
        data,
        ...listOf(data.overrides)
          .map(recordOf)
          .filter(each => matches(each.includes ?? each.include, name)),
      ];
    });
    const options: Data = Object.assign(
      {},
      ...layers.flatMap(each => [each.formatter, recordOf(each.javascript).formatter]),
    );
    if (sources.length === 0 || options.enabled === false) return undefined;
    const text = sources.map(source => this.textOf(source)).join();
    return {
      isFormatted: true,
      width: numberOf(options.lineWidth),
      tabWidth: numberOf(options.indentWidth),
      hasArgumentComma: (options.trailingCommas ?? options.trailingComma ?? 'all') === 'all',
      hasArrowParens: options.arrowParentheses !== 'asNeeded',
      sortsImports: true,
      separatesTypes: text.includes('separatedType'),
    };
  }

  private editorConfig(file: string): Pick<FormatSettings, 'width' | 'tabWidth'> {
    let values: Record<string, string> = {};
    for (const source of this.nearest(file, /^\.editorconfig$/).reverse()) {
      let applies = false;
      for (const line of this.textOf(source).split('\n')) {
        const [, section, key, value = ''] = /^\s*(?:\[(.*)\]|(\w+)\s*=\s*(\w+))/.exec(line) ?? [];
        if (section !== undefined) applies = matches(section, posix.relative(parentOf(source), file));
        else if (key === 'root' && value === 'true') values = {};
        else if (key && applies) values[key] = value;
      }
    }
    return { width: numberOf(values.max_line_length), tabWidth: numberOf(values.tab_width ?? values.indent_size) };
  }

  /** The files of such a name in the folders above, nearest first. */
  private nearest(file: string, name: RegExp): string[] {
    return this.filesAbove(parentOf(file)).filter(each => name.test(posix.basename(each)));
  }

  private filesAbove(folder: string): string[] {
    return getOrCreate(this.listings, folder, () => {
      const own = filesIn(folder).filter(each => /\/\.?(prettier|biome|eslint|editorconfig)[^/]*$/.test(each));
      const isTop = has(folder, '.git') || parentOf(folder) === folder;
      return isTop ? own : [...own, ...this.filesAbove(parentOf(folder))];
    });
  }

  private textOf(file: string): string {
    return getOrCreate(this.texts, file, () => readSource(file).text);
  }

  private dataOf(file: string): Data {
    return getOrCreate(this.data, file, () => dataIn(file, this.textOf(file)));
  }
}
