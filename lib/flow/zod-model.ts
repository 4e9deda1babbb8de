// Enough of zod to tell a schema from a shape, and to know which call of which copy of zod made it.
import { words } from '../collections';
import type { Node } from '../source/ast';
import type { Cell } from './cells';
import type { Graph, Invocation } from './graph';
import type { ImportValue, ZodValue } from './values';

const GIVES_NO_SCHEMA = words(
  'toJSONSchema prettifyError treeifyError flattenError parse parseAsync isOptional isNullable',
);

export function zodValue(graph: Graph, role: ZodValue['role'], module: string, home: Node): ZodValue {
  return graph.intern(home, `${role} ${module}`, { kind: 'zod', role, module, home });
}

/** Whether the value was taken out of a field of what its `home` made, and is not that schema or its shape. */
export const isField = (value: ZodValue): boolean => 'isField' in value;

export function readZodProperty(graph: Graph, owner: ZodValue, key: string | undefined, result: Cell): void {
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

export function callZod(graph: Graph, { module, name }: ImportValue, { node, result }: Invocation): void {
  if (!GIVES_NO_SCHEMA.has(name))
    result.modelled().add(zodValue(graph, name === 'ZodError' ? 'error' : 'schema', module, node));
}

export function callZodMethod(graph: Graph, { module }: ZodValue, name: string, { node, result }: Invocation): void {
  if (GIVES_NO_SCHEMA.has(name)) return;
  result
    .modelled()
    .add(zodValue(graph, name.startsWith('safeParse') || name === 'spa' ? 'parsed' : 'schema', module, node));
}
