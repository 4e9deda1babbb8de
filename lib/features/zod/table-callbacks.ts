// A loop over a table of tools registers a union of schemas with a union of callbacks. v1's types paired them up.
// Once `z.object` or an adapter has made one schema of the union, no callback fits it.
import { isDeclared, isHolder, type Value } from '../../flow/values';
import { factByFile, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import {
  annotationOf,
  calledMember,
  isCall,
  isFunction,
  isMember,
  isWrapper,
  methodName,
  parentOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import type { FileEdit } from '../../transform/file-edit';
import { demands } from './demands';
import { staysOnZod3 } from './plan';
import { allPlaces } from './sites';

const CALLBACK_TYPE_OF_KEY = new Map([
  ['inputSchema', 'ToolCallback'],
  ['argsSchema', 'PromptCallback'],
]);

const placesIn = factByFile(allPlaces, ({ node }) => node);
const demandsIn = factByFile(demands, ({ node }) => node);

export function castTableCallbacks(edit: FileEdit, analysis: Analysis): void {
  const { flow, project } = analysis;
  if (!edit.file.isTypeScript) return;
  const isAdapted = (place: Node): boolean =>
    project.isWhole &&
    demandsIn(analysis, edit.file).some(demand => demand.node === place && staysOnZod3(analysis, demand));

  for (const { node, isConfig, site } of placesIn(analysis, edit.file)) {
    const [type, callback] = [CALLBACK_TYPE_OF_KEY.get(site.key), site.call.arguments.at(-1)];
    const row = type && callback && !isConfig && rowOf(callback);
    if (!row) continue;
    const shape = isCall(node) && flow.importOf(node.callee)?.name === 'object' ? node.arguments[0] : undefined;
    if (rowOf(shape ?? node) !== row || !(shape || isAdapted(node)) || !isOfMixedTable(flow, row)) continue;
    edit.wrapValue(callback, '', ` as ${edit.sdk(type, 'type')}<${edit.sdk('StandardSchemaWithJSON', 'type')}>`);
  }
}

/** The variable or pattern that `row.field`, or a destructured field, is taken from. */
function rowOf(node: Node): Node | undefined {
  if (isWrapper(node)) return undefined;
  if (isMember(node)) return rowOf(node.object);
  const identifier = bindingOf(node)?.identifier;
  const parent = identifier && parentOf(identifier);
  const pattern = parent?.type === 'ObjectProperty' ? parentOf(parent) : undefined;
  const holder = pattern && parentOf(pattern);
  if (holder?.type === 'VariableDeclarator' && holder.init) return rowOf(holder.init);
  return pattern ?? identifier;
}

/** What a `for` loop, `forEach` or `map` takes the row from. */
function tableOf(row: Node): Node | undefined {
  const parent = parentOf(row);
  if (parent?.type === 'ArrayPattern') return tableOf(parent);
  if (isFunction(parent)) {
    const call = userOf(parent);
    return call && calledMember(call)?.object;
  }
  const loop = parent?.type === 'VariableDeclarator' ? parentOf(parentOf(parent)!) : undefined;
  return loop?.type === 'ForOfStatement' ? loop.right : undefined;
}

/** The table and what it is picked from. A type on any of them gives all rows one type. */
function sourcesOf(flow: Flow, table: Node): Node[] {
  const made = unwrap(definitionOf(table));
  if (!isCall(made)) return [table];
  const isOfObject = /^Object\.(values|entries)$/.test(flow.globalName(made.callee) ?? '');
  const source = isOfObject ? made.arguments[0] : methodName(made) === 'filter' && calledMember(made)?.object;
  return [table, ...(source ? sourcesOf(flow, source) : [])];
}

/** Rows of one declared type differ only if it takes a type argument. */
function isOfPlainType(value: Value): boolean {
  if (!isHolder(value) || !isDeclared(value)) return false;
  return ![value.node, parentOf(value.node)].some(node => node && 'typeParameters' in node && node.typeParameters);
}

function isOfMixedTable(flow: Flow, row: Node): boolean {
  const table = annotationOf(row) ? undefined : tableOf(row);
  if (!table || sourcesOf(flow, table).some(source => flow.knownValuesOf(source).some(isDeclared))) return false;
  const rows = flow.knownValuesOf(row).filter(isHolder);
  return rows.length > 1 && !rows.some(isOfPlainType);
}
