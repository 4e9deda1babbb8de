import { childOf } from '../project/paths';
import { readSource } from '../project/read-source';
import { ManifestDocument } from './document';
import type { Package } from './packages';
import { has, installRootOf } from './workspace';

/** One entry of a JSON or YAML file. */
export interface Place {
  file: string;
  path: string[];
}

export interface CatalogEntry extends Place {
  range: string;
}

/** pnpm's, Yarn's and Bun's. */
const CATALOG_FILES = ['pnpm-workspace.yaml', '.yarnrc.yml', 'package.json'];

const documentsByPackage = new WeakMap<Package, ManifestDocument[]>();

/** The entry that a specifier such as `catalog:` or `catalog:tools` stands for. */
export function catalogEntryFor(pkg: Package, name: string, specifier: string): CatalogEntry | undefined {
  if (!specifier.startsWith('catalog:')) return undefined;
  const catalog = specifier.slice('catalog:'.length).trim() || 'default';
  const tables = [...(catalog === 'default' ? [['catalog']] : []), ['catalogs', catalog]];
  const paths = tables.flatMap(table => [
    [...table, name],
    ['workspaces', ...table, name],
  ]);
  for (const document of catalogDocuments(pkg)) {
    for (const path of paths) {
      const value = document.get(path);
      // YAML reads `zod: 3` as a number.
      if (typeof value === 'string' || typeof value === 'number')
        return { file: document.file, path, range: `${value}` };
    }
  }
  return undefined;
}

export function keyOf({ file, path }: Place): string {
  return [file, ...path].join('#');
}

function catalogDocuments(pkg: Package): ManifestDocument[] {
  let documents = documentsByPackage.get(pkg);
  if (!documents) {
    const root = installRootOf(pkg.directory);
    const files = CATALOG_FILES.filter(name => has(root, name)).map(name => childOf(root, name));
    documents = files.map(file => new ManifestDocument(file, readSource(file).text));
    documentsByPackage.set(pkg, documents);
  }
  return documents;
}
