import type { Node } from '../source/ast';
import type { Cell } from './cells';
import type { ModelledValue } from './values';

export interface Argument {
  cell: Cell;
  spread?: boolean;
}

export interface Invocation {
  node: Node;
  args: Argument[];
  result: Cell;
}

/** A method of a modelled object is called here. */
export interface ModelledCall<Owner = ModelledValue> extends Invocation {
  owner: Owner;
  name: string;
}
