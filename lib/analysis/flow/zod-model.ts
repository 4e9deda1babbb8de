// Enough of zod to tell a schema from a shape, and to know which copy of zod made it.
import { words } from '../../collections';
import type { Node } from '../../source/ast';
import { fileOf } from '../../source/source-file';
import type { Cell } from './cells';
import type { Graph, Invocation } from './graph';
import type { ImportValue, ZodValue } from './values';

const GIVES_NO_SCHEMA = words(
  'toJSONSchema prettifyError treeifyError flattenError parse parseAsync isOptional isNullable',
);

export function zodValue(graph: Graph, role: ZodValue['role'], module: string, place: Node): ZodValue {
  const home = fileOf(place).program;
  return graph.intern(home, `${role} ${module}`, { kind: 'zod', role, module, home });
}

export function readZodProperty(graph: Graph, owner: ZodValue, key: string | undefined, result: Cell): void {
  const as = (role: ZodValue['role']): void => void result.add(zodValue(graph, role, owner.module, owner.home));
  if (owner.role === 'shape') as('schema');
  else if (owner.role === 'parsed' && key === 'error') as('error');
  else if (owner.role === 'schema' && key === 'shape') as('shape');
  else if (owner.role === 'schema' && key) result.add(graph.intern(owner, key, { kind: 'member', owner, name: key }));
}

export function callZod(graph: Graph, { module, name }: ImportValue, { node, result }: Invocation): void {
  if (!GIVES_NO_SCHEMA.has(name)) result.add(zodValue(graph, name === 'ZodError' ? 'error' : 'schema', module, node));
}

export function callZodMethod(graph: Graph, { module, home }: ZodValue, name: string, { result }: Invocation): void {
  if (!GIVES_NO_SCHEMA.has(name))
    result.add(zodValue(graph, name.startsWith('safeParse') ? 'parsed' : 'schema', module, home));
}
