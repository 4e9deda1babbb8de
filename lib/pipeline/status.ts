import { posix } from 'node:path';
import { groupBy } from '../collections';
import type { Package } from '../manifest/packages';
import { packageOf, type Analysis } from '../mcp/analysis';
import { servings } from '../mcp/serving/servings';
import { byPlace } from '../place';
import type { PackageState } from '../result';
import { parseSpecifier } from '../sdk/specifier';
import type { Node } from '../source/ast';
import { fileOf } from '../source/source-file';
import type { Import } from './imports-by-package';
import type { Sources } from './sources';

/** The part of a package's state that a run changes. What it keeps for a session stays as it is. */
export type Served = Omit<PackageState, 'sessionState'>;

/** Where each package with MCP code under the target stands. `undefined` is code outside any package. */
export function packageStates(
  { tree }: Sources,
  analysis: Analysis,
  imports: Map<Package | undefined, Import[]>,
  lineOf: (node: Node) => number,
): Map<Package | undefined, Served> {
  const ownerOf = ({ node }: { node: Node }): Package | undefined => packageOf(analysis, node);
  const served = groupBy(
    servings(analysis).filter(({ node }) => tree.editable.has(fileOf(node).path)),
    ownerOf,
  );

  const states = new Map<Package | undefined, Served>();
  for (const [pkg, list] of imports) {
    const sdkImports = list.filter(({ specifier }) => parseSpecifier(specifier));
    if (!sdkImports.some(({ path }) => tree.editable.has(path))) continue;
    const generations = new Set(sdkImports.map(({ specifier }) => parseSpecifier(specifier)?.isV1));
    const entryPoints = (served.get(pkg) ?? [])
      .map(({ node, transport, era }) => ({
        file: posix.relative(tree.root, fileOf(node).path),
        line: lineOf(node),
        transport,
        era,
      }))
      .sort(byPlace);
    const sdk = generations.size > 1 ? 'mixed' : generations.has(true) ? 'v1' : 'v2';
    states.set(pkg, { sdk, entryPoints });
  }
  return states;
}
