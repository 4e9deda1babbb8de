import { closure } from '../../collections';
import type { Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { isZod } from '../../mcp/flow/values';
import type { Node } from '../../source/ast';

/** The calls that made these schemas and shapes. */
export const makersOf = (values: Value[]): Node[] =>
  values.flatMap(value => (isZod(value, 'schema', 'shape') ? [value.home] : []));

/** The values, and all that is in those of them that are objects or arrays. */
export function contentsOf(flow: Flow, values: Value[]): Value[] {
  const inside = (value: Value): Value[] =>
    value.kind === 'object' || value.kind === 'list' ? flow.propertyOf([value], undefined) : [];
  return [...closure(values, inside)];
}
