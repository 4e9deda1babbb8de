import type { Node } from '../source/ast';
import type { SourceFile } from '../source/source-file';
import type { Cell } from './cells';
import type { Invocation } from './invocation';
import type { Value } from './values';

/**
 * What the flow is told of some libraries. It knows none by itself. A model adds its kinds of value to `ModelledValues`,
 * and keeps its state in the graph, where the journal sees it.
 */
export interface ModelFor<Graph> {
  /** Whether the module is one of these libraries. Any other may wrap, keep or call what it is given. */
  covers(module: string): boolean;
  /** Whether `export * from` the module can pass on this name. */
  mayExport(module: string, name: string | undefined): boolean;
  /** Fills `result` with `owner[key]`. False if it does not know the owner. */
  read(graph: Graph, owner: Value, key: string | undefined, result: Cell): boolean;
  /** Fills the result of a call or a `new`. False if it does not know the callee. */
  call(graph: Graph, callee: Value, call: Invocation): boolean;
  /** What the instances of a class that extends `base` are as well. */
  inheritedFrom(graph: Graph, base: Value, subclass: Node): Value | undefined;
  /** The value that a type of this name stands for. */
  typedAs(graph: Graph, name: Value, type: Node): Value | undefined;
  /** One of a few objects that are worth following anywhere: through other libraries, and into a cell that is full. */
  isVital(value: Value): boolean;
  /** Whether `{ ...value }` is still such a value. */
  survivesSpread(value: Value): boolean;
  /** Adds what else a file shows. */
  link(graph: Graph, cellOf: (node: Node) => Cell, file: SourceFile): void;
}
