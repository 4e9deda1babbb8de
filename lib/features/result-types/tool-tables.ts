// What a list of tools needs before TypeScript takes it for `Tool[]`.
import { words } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { keyOf, propertyNamed, type Node } from '../../source/ast';
import { contextOf } from './contexts';
import { fieldOf, typesOf } from './expressions';
import { gainsKeys, holdsFrozenArray, holesIn } from './json-schemas';
import type { StaticType } from './static-type';

/** `unrelated`: TypeScript refuses a plain cast too. */
export type Fit = 'fits' | 'loose' | 'unrelated';

const TOOL_KEYS = words('name title description inputSchema outputSchema annotations icons execution _meta');

/** A union fits if all of it does, and can be cast if any of it can. */
function fitOfUnion(fits: Fit[]): Fit {
  if (fits.every(fit => fit === 'fits')) return 'fits';
  return fits.every(fit => fit === 'unrelated') ? 'unrelated' : 'loose';
}

export function fitOfTools(flow: Flow, types: StaticType[]): Fit {
  return fitOfUnion(
    types.map(list => {
      if (list.kind !== 'list') return list.kind === 'trusted' ? 'fits' : 'loose';
      return list.isReadonly ? 'unrelated' : fitOfUnion(list.elements().map(tool => fitOfTool(flow, tool)));
    }),
  );
}

function fitOfTool(flow: Flow, tool: StaticType): Fit {
  if (tool.kind === 'literal' && contextOf(tool.node) === 'declared') return 'fits';
  const [input, output] = [fieldOf(flow, tool, 'inputSchema'), fieldOf(flow, tool, 'outputSchema')];
  const fits = [input, output].map(schemas => fitOfUnion(schemas.map(schema => fitOfSchema(flow, schema))));
  if (fits.includes('unrelated')) return 'unrelated';
  return input.length === 0 || fits.includes('loose') ? 'loose' : 'fits';
}

function fitOfSchema(flow: Flow, schema: StaticType): Fit {
  if (schema.kind !== 'literal') return schema.kind === 'trusted' ? 'fits' : 'loose';
  if (contextOf(schema.node) === 'declared') return 'fits';
  const parts = ['properties', 'required'].flatMap(key => propertyNamed(schema.node, key)?.value ?? []);
  if (parts.some(part => holdsFrozenArray(part) || gainsKeys(part, 'some'))) return 'unrelated';
  const holes = parts.flatMap(holesIn);
  if (holes.some(hole => resistsCast(flow, hole))) return 'unrelated';

  const keepsType = fieldOf(flow, schema, 'type').every(
    type => type.kind === 'trusted' || (type.kind === 'text' && contextOf(type.node) !== 'widened'),
  );
  const isText = (hole: Node): boolean => typesOf(flow, hole).every(({ kind }) => kind === 'text');
  return keepsType && holes.every(isText) && !parts.some(part => gainsKeys(part, 'every')) ? 'fits' : 'loose';
}

/** Whether a hole in a schema is filled with `undefined`, a readonly array or something that holds one. */
export function resistsCast(flow: Flow, hole: Node): boolean {
  if (hole.type === 'Identifier' && hole.name === 'undefined') return true;
  const isSpread = hole.type === 'SpreadElement';
  return typesOf(flow, isSpread ? hole.argument : hole).some(type =>
    type.kind === 'list' ? type.isReadonly && !isSpread : type.kind === 'literal' && holdsFrozenArray(type.node),
  );
}

/** The object literals from which some code reads more than a name. */
const readInDetail = fact(({ files, flow }) => {
  const reads = files.flatMap(file => [
    ...file.members.filter(member => keyOf(member) !== 'name').map(({ object }) => object),
    ...file.find('ObjectPattern'),
  ]);
  return new Set(
    reads.flatMap(read => flow.knownValuesOf(read)).flatMap(value => ('node' in value ? [value.node] : [])),
  );
});

/** The array literals behind a list, if each can become a `Tool[]` where it is written without any reader noticing. */
export function plainTablesOf(analysis: Analysis, types: StaticType[]): Node[] | undefined {
  const isPlainTool = (tool: Node | null): boolean =>
    tool?.type === 'ObjectExpression' &&
    tool.properties.every(property => TOOL_KEYS.has(keyOf(property) ?? '')) &&
    !holesIn(tool).some(hole => resistsCast(analysis.flow, hole)) &&
    !readInDetail(analysis).has(tool);
  const tables = types.flatMap(type => {
    const table = type.kind === 'list' && !type.isReadonly ? type.node : undefined;
    return table?.type === 'ArrayExpression' && table.elements.every(isPlainTool) ? [table] : [];
  });
  return tables.length === types.length ? tables : undefined;
}
