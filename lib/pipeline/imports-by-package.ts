import { append } from '../collections';
import { isHelperSpecifier } from '../helper/name';
import type { Package } from '../manifest/packages';
import type { FileChange } from '../project/write';
import { moduleReferencesOf } from '../sdk/module-references';
import { normalize } from '../source/line-ends';
import { SourceFile } from '../source/source-file';
import type { Sources } from './sources';

export interface Import {
  path: string;
  specifier: string;
  isInTest: boolean;
}

/** What the files of each package import, with `files` and `changes` in place of what is on disk. */
export function importsByPackage(
  { scanned, packages, isTest }: Sources,
  files: SourceFile[],
  changes: FileChange[] = [],
): Map<Package | undefined, Import[]> {
  const specifiers = new Map([...scanned].map(([path, file]) => [path, file.specifiers]));
  const helpers = changes.filter(({ file }) => isHelperSpecifier(file));
  for (const file of [...files, ...helpers.map(({ file, after }) => new SourceFile(file, normalize(after)))]) {
    specifiers.set(
      file.path,
      moduleReferencesOf(file).map(({ specifier }) => specifier),
    );
  }
  const imports = new Map<Package | undefined, Import[]>();
  for (const [path, list] of specifiers) {
    const external = list.filter(specifier => !specifier.startsWith('.'));
    if (external.length === 0) continue;
    const pkg = packages.ownerOf(path);
    const isInTest = isTest(path);
    for (const specifier of external) append(imports, pkg, { path, specifier, isInTest });
  }
  return imports;
}
