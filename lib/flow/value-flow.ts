import type * as t from '@babel/types';
import { NONE, closure, unique } from '../collections';
import type { Invocation, Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import type { SourceFile } from '../source/source-file';
import { EMPTY, itemsOf } from './bag';
import { passArguments } from './calls';
import type { Cell } from './cells';
import { Gaps } from './gaps';
import type { Graph } from './graph';
import type { Linker } from './linker';
import { Listings, type OfKind } from './listings';
import { read } from './properties';
import { nameCell, typeCell } from './types';
import { Unknown, type Answer } from './unknown';
import { GLOBAL, isDeclared, type Holder, type ImportValue, type Value } from './values';

/**
 * Answers what an expression may hold, across files. It knows no order of statements and does not tell one call of a
 * function from another, so an answer can hold too much.
 *
 * To show that something is safe, ask `valuesOf`, `valuesAt`, `isOnly` or `allFunctionsOf`: they say so when code is out of
 * sight. All other questions give the evidence that was found, and there an empty answer proves nothing.
 */
export class ValueFlow {
  private readonly gaps: Gaps;
  private readonly listings = new Listings();

  /** `linker` has linked the files. */
  constructor(
    private readonly linker: Linker,
    files: SourceFile[],
  ) {
    this.gaps = new Gaps(linker, files);
  }

  protected get graph(): Graph {
    return this.linker.graph;
  }

  /** False if no answer is unknown for being entangled. */
  get isWidened(): boolean {
    return this.graph.solver.hasWidened;
  }

  private solved(cell: Cell): readonly Value[] {
    this.graph.solve();
    return cell.values;
  }

  private valuesIn(cell: Cell): Value[] {
    return this.listings.of(this.solved(cell)).slice();
  }

  /** Not a copy. Most calls and members are asked about dozens of times, and only to be passed over. */
  protected sharedValuesOf(node: Node | undefined | null): readonly Value[] {
    return node ? this.listings.of(this.solved(this.linker.cellOf(node))) : EMPTY;
  }

  /** All that the node may hold. Numbers and booleans are not listed. A mix of known and unknown is unknown. */
  valuesOf(node: Node): Answer {
    return this.answerIn(this.linker.cellOf(node), node);
  }

  /** All that one property of the node may hold. */
  valuesAt(node: Node, key: string): Answer {
    return this.answerIn(read(this.graph, this.linker.cellOf(node), key), node);
  }

  private answerIn(cell: Cell, node: Node): Answer {
    return this.gaps.behind(cell, node, 1)[0] ?? this.valuesIn(cell);
  }

  /** Every place where the flow loses sight of what the node holds, nearest first. */
  unknownsOf(node: Node): Unknown[] {
    return this.gaps.behind(this.linker.cellOf(node), node);
  }

  /** Whether the node is sure to hold something that passes the test. What a type alone says does not count. */
  isOnly(node: Node, test: (value: Value) => boolean): boolean {
    const values = this.valuesOf(node);
    const real =
      values instanceof Unknown ? [] : values.filter(value => !isDeclared(value) && value.kind !== 'signature');
    return real.length > 0 && real.every(test);
  }

  /** The functions that the node may hold, if it can hold no other. */
  allFunctionsOf(node: Node): Answer<t.Function> {
    const values = this.valuesOf(node);
    if (values instanceof Unknown) return values;
    const isOutside = values.some(({ kind }) => kind === 'import' || kind === 'foreign' || kind === 'member');
    return isOutside ? new Unknown('library', node) : this.functionsOf(node);
  }

  /** Follows the value of an expression or a parameter from here on. `tracesOf` then finds it. */
  trace(node: Node): void {
    const { graph, cellOf } = this.linker;
    cellOf(node).add(graph.intern(node, 'trace', { kind: 'trace', node }));
  }

  /** The traced nodes whose value, or a part of it, this one may hold. */
  tracesOf(node: Node): Node[] {
    const traces = this.knownOfKind(node, 'trace');
    return traces.length === 0 ? NONE : traces.map(trace => trace.node);
  }

  /** Takes an expression, an object pattern, or a property of such a pattern. */
  knownValuesOf(node: Node | undefined | null): Value[] {
    return this.sharedValuesOf(node).slice();
  }

  /** Like a filter on `knownValuesOf`, but as quick for a cell with hundreds of values. */
  knownOfKind<Kind extends Value['kind']>(node: Node | undefined | null, kind: Kind): readonly OfKind<Kind>[] {
    return node ? this.listings.ofKind(this.solved(this.linker.cellOf(node)), kind) : EMPTY;
  }

  valuesOfType(type: Node | undefined): Value[] {
    return this.valuesIn(typeCell(this.linker, type));
  }

  /** What the name in a type reference refers to. */
  meaningOf(typeName: Node): Value[] {
    return [...this.solved(nameCell(this.linker, typeName))];
  }

  /** What callers pass for a parameter, whatever its type says. */
  passedTo(parameter: Node): Value[] {
    return this.valuesIn(this.graph.port(parameter));
  }

  /** The values of one property, or without a key of any. */
  propertyOf(values: Value[], key: string | undefined): Value[] {
    const { graph } = this.linker;
    return this.valuesIn(read(graph, graph.cell(...values), key));
  }

  /** Whether the holder itself has such a value under any key. In a tangle, `propertyOf` would take minutes over it. */
  hasField(holder: Holder, isWanted: (value: Value) => boolean): boolean {
    return [...this.graph.fieldsOf(holder).values()].some(cell => this.solved(cell).some(isWanted));
  }

  /** What a class extends, or what an object literal spreads. */
  basesOf(holder: Holder): Value[] {
    return this.valuesIn(this.graph.slot(holder, 'bases'));
  }

  /** The import that the expression is, if it can be nothing else. */
  importOf(node: Node | undefined | null): ImportValue | undefined {
    const values = this.sharedValuesOf(node);
    return values.length === 1 && values[0]!.kind === 'import' ? values[0] : undefined;
  }

  /** A dotted name such as `console.log`, if the expression is that global. */
  globalName(node: Node): string | undefined {
    const value = this.importOf(node);
    if (value?.module === GLOBAL) return value.name;
    return value?.module === 'process' || value?.module === 'node:process' ? `process.${value.name}` : undefined;
  }

  functionsOf(node: Node | undefined | null): t.Function[] {
    return this.knownOfKind(node, 'function').map(value => value.node);
  }

  /** The functions that were found under one key of the node, such as a callback among options. */
  functionsAt(node: Node | undefined, key: string): t.Function[] {
    return this.propertyOf(this.knownValuesOf(node), key).flatMap(value =>
      value.kind === 'function' ? [value.node] : [],
    );
  }

  calleesOf(call: Node): t.Function[] {
    return this.graph.callees.get(call) ?? NONE;
  }

  /** The calls and `new`s whose callee may be a wanted import, result of a library, or signature. In no order. */
  callsOfOutside(isWanted: (callee: Value) => boolean): Set<Invocation> {
    this.graph.solve();
    const found = new Set<Invocation>();
    for (const [callee, calls] of this.graph.outsideCalls)
      if (isWanted(callee)) for (const call of calls) found.add(call);
    return found;
  }

  callersOf(fn: t.Function): Node[] {
    return this.graph.callers.get(fn) ?? [];
  }

  /** The variables and objects that a value is kept in on its way to an expression. */
  keepersOf(node: Node, isValue: (value: Value) => boolean): (Binding | Holder)[] {
    const carries = (cell: Cell): boolean => cell.values.some(isValue);
    const cells = closure([this.linker.cellOf(node)], cell => itemsOf(cell.sources).filter(carries));
    return [...cells].flatMap(({ keeper }) => keeper ?? []);
  }

  /** Every string that was found to reach the node. Its own cell keeps only the first few. */
  textsBehind(node: Node): Node[] {
    const start = this.linker.cellOf(node);
    this.graph.solve();
    const textsIn = ({ values }: Cell): Node[] => this.listings.ofKind(values, 'text').flatMap(text => text.node ?? []);
    const hasText = ({ values }: Cell): boolean => values.some(({ kind }) => kind === 'text');
    return unique([...closure([start], cell => itemsOf(cell.sources).filter(hasText))].flatMap(textsIn));
  }

  /** Tells the flow that a library calls `fn` with these values. */
  protected callFromOutside(fn: t.Function, values: Value[]): void {
    const { graph } = this;
    this.gaps.calledFromOutside.add(fn);
    passArguments(
      graph,
      fn,
      values.map(value => ({ cell: graph.cell(value) })),
    );
    graph.solve();
  }
}
