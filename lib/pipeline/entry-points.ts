// From the built files that a manifest names to their sources.
import type { Package } from '../manifest/packages';
import { scriptPathOf } from '../project/component';
import { pathFrom } from '../project/paths';

type Paths = Pick<ReadonlySet<string>, 'has'>;

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts'];
const ENDINGS = ['', '/index', scriptPathOf('', 0, '')].flatMap(middle => EXTENSIONS.map(last => middle + last));
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out)\/((esm|cjs|types|src)\/)?/;

/** The source that a path stands for, which may have another extension or be a folder's index. */
export function sourceAt(path: string, sources: Paths): string | undefined {
  if (sources.has(path)) return path;
  const stem = path.replace(/(\.d)?\.[cm]?[jt]sx?$|\/$/, '');
  const ending = ENDINGS.find(each => sources.has(stem + each));
  return ending && stem + ending;
}

/** The sources that a package publishes or starts. */
export function entryPointsOf(pkg: Package, sources: Paths): string[] {
  const { main, module, bin, exports, scripts = {} } = pkg.json;
  const started = Object.entries(scripts)
    .filter(([name]) => /^(start|serve)(?!.*(test|e2e))/.test(name))
    .flatMap(([, command]) => command.match(/[\w./-]+\.[cm]?[jt]sx?\b/g) ?? []);
  const places = inPackage(pkg, stringsIn([main, module, bin, exports, started]));
  return places.flatMap(path => sourceAt(path, sources) ?? []);
}

/** Where the source of `name/subpath` may be, likeliest first. */
export function exportedPlaces(pkg: Package, subpath: string): string[] {
  const { exports, main, module } = pkg.json;
  const listed = mapped(exports, subpath);
  if (subpath !== '.') return inPackage(pkg, [...listed, subpath, `src/${subpath}`]);
  return inPackage(pkg, [...stringsIn([listed.length > 0 ? listed : exports, main, module]), 'src/index', 'index']);
}

/** Where the source of a `#name` may be. */
export const importedPlaces = (pkg: Package, specifier: string): string[] =>
  inPackage(pkg, mapped(pkg.json.imports, specifier));

const inPackage = ({ directory }: Package, targets: string[]): string[] =>
  targets.flatMap(target =>
    ['src/', '', '$&'].map(folder => pathFrom(directory, target.replace(BUILD_FOLDER, folder))),
  );

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** The targets of a subpath in an `exports` or `imports` map, under any condition. */
function mapped(map: unknown, subpath: string): string[] {
  return Object.entries(typeof map === 'object' ? (map ?? {}) : {}).flatMap(([key, value]) => {
    const [head = '', tail] = key.split('*');
    if (tail === undefined) return key === subpath ? stringsIn(value) : [];
    const star = subpath.slice(head.length, subpath.length - tail.length);
    return head + star + tail === subpath ? stringsIn(value).map(target => target.replaceAll('*', star)) : [];
  });
}
