import { posix } from 'node:path';
import { unique } from '../collections';
import { childOf } from '../project/paths';
import { catalogEntryFor, type Place } from './catalogs';
import type { Edits } from './edits';
import { installRootFor } from './installed';
import { sectionsWith } from './manifest';
import { v2PackagesAmong, type Needs } from './needs';
import { pinsOf } from './overrides';
import type { Package } from './packages';
import { V1_PATCHED } from './rule';
import { V1 } from './sdk-packages';
import { declarerOf } from './versions';
import { filesIn, has } from './workspace';

interface Patch {
  place: Place;
  how: string;
}

const PATCH_TABLES = [
  { name: 'package.json', path: ['pnpm', 'patchedDependencies'] },
  { name: 'package.json', path: ['patchedDependencies'] },
  { name: 'pnpm-workspace.yaml', path: ['patchedDependencies'] },
];

/** Returns whether the package's v1 is patched or forked. That matters to a person once the package uses v2. */
export function reportV1Patches(edits: Edits, { pkg, imports }: Needs): boolean {
  const patches = [...forks(edits, pkg), ...listedPatches(edits, pkg), ...patchPackageFiles(edits, pkg)];
  for (const { place, how } of v2PackagesAmong(imports).length > 0 ? patches : []) {
    edits.report(V1_PATCHED, place, `${V1} ${how}, and the v2 packages come without those changes.`);
  }
  return patches.length > 0;
}

function forks(edits: Edits, pkg: Package): Patch[] {
  const declarer = declarerOf(edits.packages, pkg, V1) ?? pkg;
  const declarations = sectionsWith(declarer.json, V1).map(section => ({ file: declarer.file, path: [section, V1] }));
  return [...declarations, ...pinsOf(edits, installRootFor(pkg), V1)].flatMap((place): Patch[] => {
    const document = edits.open(place.file);
    const written = document.getString(place.path) ?? document.getString([...place.path, '.']) ?? '';
    const specifier = catalogEntryFor(pkg, V1, written)?.range ?? written;
    // A report may be posted in public, and a URL may hold a token.
    const shown = specifier.replace(/\/\/[^/]*@/, '//').replace(/\?.*/, '');
    return isStock(specifier) ? [] : [{ place, how: `comes from "${shown}"` }];
  });
}

/** A range or a tag of the registry's own package, or a reference to another entry. */
function isStock(specifier: string): boolean {
  const range = specifier.replace(new RegExp(`^npm:(${V1}(@|$)|(?=[\\d^~<>=*]))`), '');
  return /^(\$|catalog:)/.test(range) || !/[:/]|\.t(ar\.)?gz$/.test(range);
}

function listedPatches(edits: Edits, pkg: Package): Patch[] {
  const root = installRootFor(pkg);
  return PATCH_TABLES.filter(({ name }) => has(root, name)).flatMap(({ name, path }) => {
    const document = edits.open(childOf(root, name));
    const keys = document.keys(path).filter(key => `${key}@`.startsWith(`${V1}@`));
    return keys.map(key => ({
      place: { file: document.file, path: [...path, key] },
      how: `is patched by ${document.getString([...path, key])}`,
    }));
  });
}

/** patch-package lists nothing: it applies each file of a folder to the package that the file is named after. */
function patchPackageFiles({ packages }: Edits, pkg: Package): Patch[] {
  return packages.lineageOf(pkg).flatMap(({ directory, file, json }) => {
    const scripts = Object.values(json.scripts ?? {}).join('\n');
    const chosen = [...scripts.matchAll(/--patch-dir[= ]['"]?([^\s'"]+)/g)].map(([, folder = '']) => folder);
    return unique(['patches', ...chosen])
      .flatMap(folder => filesIn(posix.join(directory, folder)))
      .filter(patch => /\/@modelcontextprotocol\+sdk\+[^+/][^/]*\.patch$/.test(patch))
      .map(patch => ({
        place: { file, path: [sectionsWith(json, V1)[0] ?? 'dependencies', V1] },
        how: `is patched by ${posix.relative(directory, patch)}`,
      }));
  });
}
