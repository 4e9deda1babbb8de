// Where the transport may be of another kind, a test at run time sends only stdio to the helper file.
import { posix } from 'node:path';
import type { Holder } from '../../flow/values';
import { inSamePackage, type Analysis } from '../../mcp/analysis';
import { constructions } from '../../mcp/reach';
import { carries, type Connection } from '../../mcp/serving/connections';
import { wrappersOf } from '../../mcp/serving/wrappers';
import { contains, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { exportOf, meansTheSameAt } from '../factory';

/** The SDK's class, by the name that it has at `place`. A function may have loaded it for itself. */
export function stdioClassAt(edit: FileEdit, { flow }: Analysis, place: Node): string {
  const local = edit.file
    .bindingsNamed('StdioServerTransport')
    .filter(({ scope }) => scope.type !== 'Program' && contains(scope, place))
    .find(({ references: [use] }) => use && flow.sdkName(use) === use.name && meansTheSameAt(use, place));
  return local?.name ?? edit.sdk('StdioServerTransport');
}

/** How the code at `place` can name the class of a wrapper. With `path`, that takes an import. */
function nameOfClass(
  analysis: Analysis,
  { kind, node }: Holder,
  place: Node,
): { name: string; path?: string } | undefined {
  if (kind !== 'instance') return undefined;
  const file = fileOf(place);
  const isUsable = (callee: Node): boolean =>
    fileOf(callee) === file && bindingOf(callee)?.scope === file.program && meansTheSameAt(callee, place);
  const named = constructions(analysis)
    .get(node)
    ?.find(({ callee }) => isUsable(callee));
  if (named) return { name: file.textOf(named.callee) };
  const canImport = exportOf(node) && fileOf(node) !== file && inSamePackage(analysis, node, place);
  return canImport && node.id ? { name: node.id.name, path: fileOf(node).path } : undefined;
}

export const canTestForStdio = (analysis: Analysis, { transport }: Connection): boolean =>
  wrappersOf(analysis, transport).every(({ value }) => nameOfClass(analysis, value, transport));

/** It writes the extension as the import of the helper file does. */
function specifierOf({ file }: FileEdit, { project }: Analysis, path: string): string {
  const relative = posix.relative(posix.dirname(file.path), path).replace(/^(?!\.\.\/)/, './');
  const extension = posix.extname(project.helperSpecifierFor(file));
  if (extension.endsWith('ts')) return relative;
  const compiled = relative.replace(/tsx?$/, 'js');
  return extension ? compiled : compiled.replace(/\.js$/, '');
}

/** `given instanceof StdioServerTransport`, or the same for the project's wrappers. */
export function printStdioTest(edit: FileEdit, analysis: Analysis, connection: Connection, given: string): string {
  const { transport } = connection;
  const own = wrappersOf(analysis, transport).map(({ value }) => {
    const { name, path } = nameOfClass(analysis, value, transport)!;
    return path ? edit.imported(specifierOf(edit, analysis, path), name) : name;
  });
  const classes = carries(connection, 'stdioTransport') ? [stdioClassAt(edit, analysis, transport), ...own] : own;
  return classes.map(name => `${given} instanceof ${name}`).join(' || ');
}
