import type * as t from '@babel/types';
import type { Node } from '../../source/ast';

/** One member of the union that TypeScript takes an expression for, as far as the source alone shows it. */
export type StaticType =
  /** `any`, a literal type, or the SDK's type `name`. It fitted v1 by the same rules as it will fit v2. */
  | { kind: 'trusted'; name?: string }
  /** `string`, `unknown`, `object` or a `Record`. */
  | { kind: 'loose'; node?: Node }
  /** It comes from a library, or from code that could not be followed. */
  | { kind: 'unseen' }
  | { kind: 'text'; node: Node }
  | { kind: 'literal'; node: t.ObjectExpression }
  | { kind: 'members'; members: Node[]; bases: StaticType[] }
  /** `seen` ends the search in a list that spreads itself, as in `items = [...items, item]`. */
  | { kind: 'list'; node?: Node; isReadonly: boolean; elements: (seen?: Set<Node>) => StaticType[] };

export const UNSEEN: StaticType = { kind: 'unseen' };
