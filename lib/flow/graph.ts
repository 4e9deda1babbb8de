import type * as t from '@babel/types';
import { keyOf, type Invocation, type Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import { NodeTable } from '../source/node-table';
import { Cell } from './cells';
import type { ModelledCall } from './invocation';
import type { Journal } from './journal';
import type { ModelFor } from './model';
import { Solver } from './solver';
import { ELEMENT, type Holder, type ImportValue, type Value } from './values';

export type Model = ModelFor<Graph>;

/** The cells that a class or another holder has besides its properties. */
type Slot = 'this' | 'bases' | 'traits' | 'anyField';

/** Where the cells and values of one analysis are kept, so that each place has exactly one. */
export class Graph {
  readonly modelledCalls: ModelledCall[] = [];
  /** The functions that a call runs, callbacks of `map` or `then` included, and the reverse. */
  readonly callees = new Map<Node, t.Function[]>();
  readonly callers = new Map<Node, Node[]>();
  /** The calls and `new`s of each import, result of a library, and signature. */
  readonly outsideCalls = new Map<Value, Invocation[]>();
  /** Cells of expressions, patterns and types. */
  readonly nodeCells = new NodeTable<Cell>();
  readonly namedExports = new Map<Holder, Set<string>>();
  /** The reads that have to hear of it if an object gains a key or a base. */
  readonly waitingReads = new Map<Holder, { key: string | undefined; readHolder(holder: Holder): void }[]>();
  readonly solver: Solver;
  /** Every change to the graph goes through it. */
  readonly journal: Journal;
  private readonly variables = new NodeTable<Cell>();
  private readonly ports = new Map<Node, Cell>();
  private readonly exports = new Map<string, Cell>();
  private readonly fields = new Map<Holder, Map<string, Cell>>();
  // These two go by the key first, as there are few keys and a map for each owner would be costly.
  private readonly slots = new Map<Slot, Map<unknown, Cell>>();
  private readonly interned = new Map<string, Map<unknown, Value>>();

  /** `open` links what a literal or a written type holds. Most are data that nothing reads, so it waits for a first use. */
  constructor(
    readonly model: Model,
    private readonly open: (holder: Holder) => void,
  ) {
    this.solver = new Solver(model.isVital);
    this.journal = this.solver.journal;
  }

  cell(...values: Value[]): Cell {
    const cell = new Cell(this.solver);
    for (let i = 0; i < values.length; i++) cell.add(values[i]!);
    return cell;
  }

  /** Runs queued work until no cell grows. */
  solve(): void {
    this.solver.solve(this.nodeCells.size);
  }

  /** Goes back to a checkpoint of the journal. Work that is still queued would outlive what it is about. */
  undo(depth: number): void {
    this.solve();
    this.journal.undo(depth);
  }

  private mapAt<Key, Inner, Item>(maps: Map<Key, Map<Inner, Item>>, key: Key): Map<Inner, Item> {
    return maps.get(key) ?? this.journal.set(maps, key, new Map<Inner, Item>());
  }

  setCellOf(node: Node, cell: Cell): Cell {
    return this.journal.set(this.nodeCells, node, cell);
  }

  /** The one value for this owner and key. */
  intern<V extends Value>(owner: unknown, key: string, value: V): V {
    const values = this.mapAt(this.interned, key);
    return (values.get(owner) ?? this.journal.set<unknown, Value>(values, owner, value)) as V;
  }

  holder<H extends Holder>(value: H, variant = ''): H {
    return this.intern(value.node, value.kind + variant, value);
  }

  imported(module: string, name: string): ImportValue {
    return this.intern(module, name, { kind: 'import', module, name });
  }

  variable(binding: Binding): Cell {
    const { identifier } = binding;
    return (
      this.variables.get(identifier) ?? this.journal.set(this.variables, identifier, new Cell(this.solver, binding))
    );
  }

  /** What a function returns, or what a parameter is given. */
  port(node: Node): Cell {
    return this.ports.get(node) ?? this.journal.set(this.ports, node, this.cell());
  }

  /**
   * What loading a file gives: its exports object, and whatever is assigned to `module.exports`. It goes by the path,
   * so that an importer holds nothing of a version of the file.
   */
  exportsOf(path: string): Cell {
    return this.exports.get(path) ?? this.journal.set(this.exports, path, this.cell());
  }

  slot(owner: object, slot: Slot): Cell {
    const cells = this.mapAt(this.slots, slot);
    return cells.get(owner) ?? this.journal.set(cells, owner, this.cell());
  }

  hasBases(holder: Holder): boolean {
    return this.slots.get('bases')?.get(holder)?.isFed === true;
  }

  fieldsOf(holder: Holder): Map<string, Cell> {
    const known = this.fields.get(holder);
    if (known) return known;
    const fields = this.journal.set(this.fields, holder, new Map<string, Cell>());
    this.open(holder);
    return fields;
  }

  field(holder: Holder, key: string): Cell {
    const fields = this.fieldsOf(holder);
    const known = fields.get(key);
    if (known) return known;
    const cell = this.journal.set(fields, key, new Cell(this.solver, holder));
    this.slots.get('anyField')?.get(holder)?.receive(cell);
    return cell;
  }

  /** All that is in a holder under any key. */
  anyField(holder: Holder): Cell {
    if (holder.kind === 'list' || holder.kind === 'map') return this.field(holder, ELEMENT);
    const known = this.slots.get('anyField')?.get(holder);
    if (known) return known;
    const fields = this.fieldsOf(holder);
    const any = this.slot(holder, 'anyField');
    for (const cell of fields.values()) any.receive(cell);
    return any;
  }

  /** A new list, made by `node`, that holds what `elements` does. */
  list(node: Node, elements?: Cell, variant = ''): Holder {
    const list = this.holder({ kind: 'list', node }, variant);
    this.field(list, ELEMENT).receive(elements);
    return list;
  }

  recordCall(call: Node, fn: t.Function): void {
    if (this.callees.get(call)?.includes(fn)) return;
    this.journal.append(this.callees, call, fn);
    this.journal.append(this.callers, fn, call);
  }
}

/** Whether the object literal or class itself spells out this key. */
export function declaresKey({ node }: Holder, key: string): boolean {
  const members: Node[] =
    node.type === 'ObjectExpression'
      ? node.properties
      : node.type === 'ClassDeclaration' || node.type === 'ClassExpression'
        ? node.body.body
        : node.type === 'TSTypeLiteral'
          ? node.members
          : node.type === 'TSInterfaceBody'
            ? node.body
            : [];
  return members.some(member => keyOf(member) === key);
}
