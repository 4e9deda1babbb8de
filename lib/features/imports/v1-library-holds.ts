// v1 and v2 can live in one package, so long as no file and no object is used with both.
import { append, closure, getOrCreate, unique } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import type { SdkValue } from '../../mcp/flow/values';
import { isWaived } from '../../rules/markers';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import { fileOf, type SourceFile } from '../../source/source-file';
import { V1_LIBRARY } from './rules';
import { v1LibraryUses } from './v1-libraries';
import { PlainImports, sdkObjectsOf } from './v1-library-plain-imports';

/** The files that use such a library, and all that could share their objects. */
export function filesHeldOnV1(analysis: Analysis): Set<string> {
  const { files, project } = analysis;
  const uses = v1LibraryUses(analysis).filter(({ node }) => !isWaived(node, V1_LIBRARY));
  if (uses.length === 0) return new Set();

  const links = files.flatMap(file =>
    moduleReferencesOf(file).flatMap(reference => {
      const target = project.resolve(file.path, reference.specifier);
      return target && 'path' in target ? [{ file, reference, target: target.path }] : [];
    }),
  );
  const [imports, importers] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { file, target } of links) {
    append(imports, file.path, target);
    append(importers, target, file.path);
  }

  const objects = new Map<SourceFile, SdkValue[]>();
  const objectsIn = (file: SourceFile): SdkValue[] =>
    getOrCreate(objects, file, () => file.bindings.flatMap(binding => sdkObjectsOf(analysis, binding)));
  const usesSdk = (file: SourceFile): boolean =>
    moduleReferencesOf(file).some(({ specifier }) => parseSpecifier(specifier)) || objectsIn(file).length > 0;
  const starts = uses.map(({ node }) => fileOf(node).path);
  // A module that two servers share, such as a logger, joins them only if it leads to the SDK itself.
  const carriers = closure(
    [...files.filter(usesSdk).map(({ path }) => path), ...starts],
    path => importers.get(path) ?? [],
  );

  const neighbours = new Map<string, string[]>();
  const join = (a: string, b: string): void => {
    append(neighbours, a, b);
    append(neighbours, b, a);
  };
  const plain = new PlainImports(
    analysis,
    uses.map(({ node }) => node),
  );
  for (const { file, reference, target } of links) {
    if (carriers.has(target) && !plain.isPlain(file, reference)) join(file.path, target);
  }
  for (const file of files) {
    for (const site of unique(objectsIn(file).flatMap(({ site }) => site ?? []))) join(file.path, fileOf(site).path);
  }
  const joined = closure(starts, path => neighbours.get(path) ?? []);
  // What they import besides may hold schemas, which v1 has to go on reading.
  return closure(joined, path => (imports.get(path) ?? []).filter(other => !carriers.has(other)));
}
