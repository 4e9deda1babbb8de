import type { Node } from '../source/ast';
import type { Cell } from './cells';
import type { Graph } from './graph';

/** What the linker offers to the code that models one kind of syntax. */
export interface Links {
  readonly graph: Graph;
  readonly cellOf: (node: Node) => Cell;
  moduleCell(from: Node, specifier: string): Cell;
}
