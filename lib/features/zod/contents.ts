import { closure } from '../../collections';
import type { Flow } from '../../flow/flow';
import type { Value } from '../../flow/values';

/** The values, and all that is in those of them that are objects or arrays. */
export function contentsOf(flow: Flow, values: Value[]): Value[] {
  const inside = (value: Value): Value[] =>
    value.kind === 'object' || value.kind === 'list' ? flow.propertyOf([value], undefined) : [];
  return [...closure(values, inside)];
}
