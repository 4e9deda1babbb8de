// Where a file's helper file is, and how that file imports it.
import { posix } from 'node:path';
import { getOrCreate, groupBy } from '../collections';
import type { Packages } from '../manifest/packages';
import { isWithin, parentOf, upwards } from '../project/paths';
import { moduleReferencesOf, sdkPrefixOf, usesRequire } from '../sdk/module-references';
import { isTypeScript } from '../source/parse';
import type { SourceFile } from '../source/source-file';
import { HELPER_NAME, isHelperSpecifier } from './name';

export class HelperLocations {
  private readonly existing: string[];
  private readonly sdkFiles: Map<string, string[]>;
  private readonly folders = new Map<string, string>();
  private readonly examples = new Map<string, string | undefined>();

  constructor(
    private readonly packages: Packages,
    private readonly files: SourceFile[],
    paths: { all: string[]; withSdk: string[] },
  ) {
    this.existing = paths.all.filter(isHelperSpecifier);
    this.sdkFiles = groupBy(paths.withSdk, path => this.sourceRootOf(path));
  }

  /** The package's top folder that the file is in, such as `src`. An import that left it could leave `rootDir`. */
  private sourceRootOf(path: string): string {
    const top = this.packages.ownerOf(path)?.directory;
    return top === undefined ? parentOf(path) : (upwards(parentOf(path), top).at(-2) ?? top);
  }

  pathFor({ path }: SourceFile): string {
    const root = this.sourceRootOf(path);
    const fits = (helper: string): boolean =>
      this.sourceRootOf(helper) === root && isTypeScript(helper) === isTypeScript(path);
    const folder = getOrCreate(this.folders, root, () => {
      const [first = path, ...others] = this.sdkFiles.get(root) ?? [];
      return upwards(parentOf(first)).find(each => others.every(other => isWithin(other, each))) ?? root;
    });
    return this.existing.find(fits) ?? `${folder}/${HELPER_NAME}${posix.extname(path).replace(/x$/, '')}`;
  }

  specifierFor(file: SourceFile): string {
    const relative = posix.relative(parentOf(file.path), this.pathFor(file)).replace(/^(?!\.\.\/)/, './');
    const compiled = relative.replace(/ts$/, 'js');
    const example = this.exampleImportNear(file);
    // Deno, which the prefix shows, imports TypeScript files by their own names.
    if (example === undefined ? sdkPrefixOf(file) : /\.[cm]?tsx?$/.test(example)) return relative;
    const isModule = this.packages.isModule(file.path);
    const omitsExtensions =
      example === undefined
        ? !isModule && (file.isTypeScript || usesRequire(file, isModule))
        : !/\.[cm]?jsx?$/.test(example);
    return omitsExtensions ? compiled.replace(/\.js$/, '') : compiled;
  }

  /** A relative import of code, from this file or else from its package, which shows how extensions are written. */
  private exampleImportNear(file: SourceFile): string | undefined {
    const [owner, root] = [this.packages.ownerOf(file.path), this.sourceRootOf(file.path)];
    const isNear = ({ path }: SourceFile): boolean =>
      this.packages.ownerOf(path) === owner && this.sourceRootOf(path) === root;
    const exampleIn = (each: SourceFile): string | undefined =>
      moduleReferencesOf(each).find(({ specifier }) =>
        /^\.\.?\/(?!.*\.(json|css|html|md|txt|wasm|node)$)/.test(specifier),
      )?.specifier;
    const inOthers = (): string | undefined => {
      const near = this.files.find(other => isNear(other) && exampleIn(other));
      return near && exampleIn(near);
    };
    return exampleIn(file) ?? getOrCreate(this.examples, `${owner?.directory}\n${root}`, inOthers);
  }
}
