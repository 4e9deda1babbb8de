// Enough of zod to tell a schema from a shape, and to know which call of which copy of zod made it.
import { words } from '../../collections';
import type { Cell } from '../../flow/cells';
import type { Graph } from '../../flow/graph';
import type { Invocation } from '../../flow/invocation';
import type { ImportValue, Value } from '../../flow/values';
import { isZodSpecifier } from '../../sdk/specifier';
import type { Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { sdkNameOf } from './sdk-model';
import type { ZodValue } from './values';

const GIVES_NO_SCHEMA = words(
  'toJSONSchema prettifyError treeifyError flattenError parse parseAsync isOptional isNullable',
);

const isOfZod = (value: Value): value is ImportValue => value.kind === 'import' && isZodSpecifier(value.module);

function zodValue(graph: Graph, role: ZodValue['role'], module: string, home: Node): ZodValue {
  return graph.intern(home, `${role} ${module}`, { kind: 'zod', role, module, home });
}

/** Whether the value was taken out of a field of what its `home` made, and is not that schema or its shape. */
export const isField = (value: ZodValue): boolean => 'isField' in value;

export function readZodProperty(graph: Graph, owner: Value, key: string | undefined, result: Cell): boolean {
  if (owner.kind === 'zod') readPart(graph, owner, key, result);
  // `z` is the module over again.
  else if (key === 'z' && isOfZod(owner) && owner.name === '') result.add(owner);
  else return false;
  return true;
}

function readPart(graph: Graph, owner: ZodValue, key: string | undefined, result: Cell): void {
  const { role, module, home } = owner;
  const whole = (as: ZodValue['role']): ZodValue => zodValue(graph, as, module, home);
  const field = (as: ZodValue['role']): ZodValue =>
    graph.intern(home, `field ${as} ${module}`, { ...owner, role: as, isField: true });

  if (role === 'shape') result.add(field('schema'));
  else if (role === 'parsed' && key === 'error') result.add(whole('error'));
  // An issue is not told from the error that lists it.
  else if (role === 'error' && (key === 'issues' || key === 'errors'))
    result.add(graph.list(home, graph.cell(owner), 'issues'));
  else if (role === 'schema' && key === 'shape') result.add(isField(owner) ? field('shape') : whole('shape'));
  else if (role === 'schema' && key) result.add(graph.intern(owner, key, { kind: 'member', owner, name: key }));
  // Parsed data, a field of an issue, or a computed member of a schema.
  else if (key !== 'success') result.unknown('library', home);
}

export function callZod(graph: Graph, callee: Value, call: Invocation): boolean {
  if (callee.kind === 'member' && callee.owner.kind === 'zod') callMethod(graph, callee.owner, callee.name, call);
  else if (isOfZod(callee)) callExport(graph, callee, call);
  else return false;
  return true;
}

function callExport(graph: Graph, { module, name }: ImportValue, { node, result }: Invocation): void {
  if (!GIVES_NO_SCHEMA.has(name))
    result.modelled().add(zodValue(graph, name === 'ZodError' ? 'error' : 'schema', module, node));
}

function callMethod(graph: Graph, { module }: ZodValue, name: string, { node, result }: Invocation): void {
  if (GIVES_NO_SCHEMA.has(name)) return;
  result
    .modelled()
    .add(zodValue(graph, name.startsWith('safeParse') || name === 'spa' ? 'parsed' : 'schema', module, node));
}

export function zodTypedAs(graph: Graph, named: Value, type: Node): ZodValue | undefined {
  if (sdkNameOf(named) === 'ZodRawShapeCompat') return zodValue(graph, 'shape', 'zod', type);
  if (!isOfZod(named) || !/^(Any|Some)?Zod|^Schema$/.test(named.name) || named.name.includes('Issue')) return undefined;
  const role = named.name === 'ZodRawShape' ? 'shape' : named.name === 'ZodError' ? 'error' : 'schema';
  return zodValue(graph, role, named.module, type);
}

/** `error instanceof ZodError` is the only sign of what a caught value is. */
export function linkZodGuards(graph: Graph, cellOf: (node: Node) => Cell, file: SourceFile): void {
  for (const test of file.find('BinaryExpression')) {
    if (test.operator !== 'instanceof' || !bindingOf(test.left)) continue;
    cellOf(test.right).each(value => {
      if (!isOfZod(value) || !value.name.startsWith('Zod')) return;
      cellOf(test.left).add(zodValue(graph, value.name === 'ZodError' ? 'error' : 'schema', value.module, test));
    });
  }
}
