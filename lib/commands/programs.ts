import { posix } from 'node:path';
import { closure, getOrCreate } from '../collections';
import { tscOutputs } from '../manifest/built-files';
import type { Package } from '../manifest/packages';
import { isWithin, parentOf } from '../project/paths';
import type { EntryPoint } from '../result';
import type { Programs } from './launches';

export interface Modules {
  sources: string[];
  specifiersOf(file: string): string[];
  resolve(from: string, specifier: string): string | undefined;
}

const stemOf = (file: string): string => file.replace(/\.[cm]?[jt]sx?$/, '');

export function programsOf(pkg: Package, entryPoints: EntryPoint[], modules: Modules): Programs {
  const sources = modules.sources.filter(file => isWithin(file, pkg.directory));
  const outputOf = tscOutputs(pkg, sources);
  const byOutput = new Map(sources.map(file => [outputOf(file), file]));
  const byStem = new Map(sources.map(file => [stemOf(file), file]));

  const sourceOf = (program: string): string | undefined => {
    if (sources.includes(program)) return program;
    // A bundler names its output after its entry, as a rule.
    const [, name] =
      /^(?:dist|build|lib|out|bin)\/(?:esm\/|cjs\/)?(.+)/.exec(posix.relative(pkg.directory, program)) ?? [];
    const bundled = name && pkg.json.scripts?.build ? [`src/${name}`, name] : [];
    const stems = bundled.map(each => stemOf(posix.join(pkg.directory, each)));
    return byOutput.get(program) ?? stems.map(stem => byStem.get(stem)).find(Boolean);
  };
  const importsOf = (file: string): string[] =>
    modules.specifiersOf(file).flatMap(specifier => {
      const built = specifier.startsWith('.') ? posix.join(parentOf(file), specifier) : undefined;
      return modules.resolve(file, specifier) ?? (built && sourceOf(built)) ?? [];
    });
  const loaded = new Map<string, Set<string>>();
  return { entryPoints, sourceOf, loadedBy: source => getOrCreate(loaded, source, () => closure([source], importsOf)) };
}
