import { posix } from 'node:path';
import { closure, getOrCreate, groupBy, unique } from '../collections';
import { tscOutputs } from '../manifest/built-files';
import { installRootFor } from '../manifest/installed';
import type { Package } from '../manifest/packages';
import { parentOf } from '../project/paths';
import { readSource } from '../project/read-source';
import type { EntryPoint } from '../result';

/** What is known of the code behind a package's programs. Paths are absolute. */
export interface Programs {
  entryPoints: EntryPoint[];
  /** The text of the package's own, and of its workspace's. */
  readmes: string[];
  /** The source that a file is, or is built from. */
  sourceOf(program: string): string | undefined;
  textOf(file: string): string;
  loadedBy(program: string): Set<string>;
  /** The text of each of those modules, without its lines of comment. */
  codeOf(program: string): string[];
  reachedBy(program: string): EntryPoint[];
  /** Those of `main` and the files with an entry point that load this file. */
  loadersOf(file: string): string[];
}

export interface Modules {
  readmesIn(folder: string): string[];
  specifiersOf(file: string): string[];
  resolve(from: string, specifier: string): string | undefined;
}

const COMMENT_LINES = /^[ \t]*(\/\/|\/?\*).*/gm;

export const isRunnable = (program: string): boolean => /\.[cm]?js$|\/[^./]+$/.test(program);

const stemOf = (file: string): string => file.replace(/\.[cm]?[jt]sx?$/, '');

/** `sources` are those in the package's folder. */
export function programsOf(pkg: Package, sources: string[], entryPoints: EntryPoint[], modules: Modules): Programs {
  const known = new Set(sources);
  const outputOf = tscOutputs(pkg, sources);
  const byOutput = new Map(sources.map(file => [outputOf(file), file]));
  const byStem = new Map(sources.map(file => [stemOf(file), file]));

  const sourceOf = (program: string): string | undefined => {
    if (known.has(program)) return program;
    // A bundler names its output after its entry, as a rule.
    const [, name] =
      /^(?:dist|build|lib|out|bin)\/(?:esm\/|cjs\/)?(.+)/.exec(posix.relative(pkg.directory, program)) ?? [];
    const bundled = name && pkg.json.scripts?.build ? [`src/${name}`, name] : [];
    const stems = bundled.map(each => stemOf(posix.join(pkg.directory, each)));
    return byOutput.get(program) ?? stems.map(stem => byStem.get(stem)).find(Boolean);
  };
  const imports = new Map<string, string[]>();
  const importsOf = (file: string): string[] =>
    getOrCreate(imports, file, () =>
      modules.specifiersOf(file).flatMap(specifier => {
        const built = specifier.startsWith('.') ? posix.join(parentOf(file), specifier) : undefined;
        return modules.resolve(file, specifier) ?? (built && sourceOf(built)) ?? [];
      }),
    );
  const loaded = new Map<string, Set<string>>();
  const loadedBy = (program: string): Set<string> =>
    getOrCreate(loaded, program, () => closure([sourceOf(program) ?? []].flat(), importsOf));
  const texts = new Map<string, string>();
  const textOf = (file: string): string => getOrCreate(texts, file, () => readSource(file).text);
  const code = new Map<string, string>();
  const codeOf = (program: string): string[] =>
    [...loadedBy(program)].map(file => getOrCreate(code, file, () => textOf(file).replace(COMMENT_LINES, '')));
  const byFile = groupBy(entryPoints, ({ file }) => file);
  const reached = new Map<string, EntryPoint[]>();
  const reachedBy = (program: string): EntryPoint[] =>
    getOrCreate(reached, program, () => [...loadedBy(program)].flatMap(file => byFile.get(file) ?? []));

  const runnable = [posix.join(pkg.directory, pkg.json.main ?? 'index.js'), ...byFile.keys()].filter(isRunnable);
  const loads = runnable.flatMap(program => reachedBy(program).map(({ file }) => ({ program, file })));
  const loaders = groupBy(loads, ({ file }) => file);
  const loadersOf = (file: string): string[] => unique(loaders.get(file)?.map(({ program }) => program) ?? []);
  const readmes = unique([pkg.directory, installRootFor(pkg)]).flatMap(modules.readmesIn);
  return { entryPoints, readmes, sourceOf, textOf, loadedBy, codeOf, reachedBy, loadersOf };
}
