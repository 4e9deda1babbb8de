import type * as t from '@babel/types';
import { append, getOrCreate } from '../collections';
import { keyOf, type Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import { Cell } from './cells';
import { ELEMENT, type Holder, type ImportValue, type Role, type SdkValue, type Value } from './values';

export interface Argument {
  cell: Cell;
  spread?: boolean;
}

export interface Invocation {
  node: Node;
  args: Argument[];
  result: Cell;
}

/** A method of an SDK object is called here, directly or through `bind` or a variable. */
export interface SdkCall extends Invocation {
  owner: SdkValue;
  name: string;
}

/** The cells that a function or class has besides its properties. */
type Slot = 'result' | 'this' | 'bases' | 'traits' | 'anyField';

/** Written code takes one to four steps a cell. A bundle with its libraries inlined takes thousands, and hours. */
const STEPS_PER_CELL = 20;
const FREE_STEPS = 1_000_000;

export class TooEntangled extends Error {
  constructor() {
    super('Its values cannot be followed in a reasonable time. If it is a bundle, migrate its source instead.');
  }
}

/** Where the cells and values of one analysis are kept, so that each place has exactly one. */
export class Graph {
  readonly sdkCalls: SdkCall[] = [];
  /** The functions that a call runs, callbacks of `map` or `then` included, and the reverse. */
  readonly callees = new Map<Node, t.Function[]>();
  readonly callers = new Map<t.Function, Node[]>();
  /** Cells of expressions, patterns and types. */
  readonly nodeCells = new Map<Node, Cell>();
  readonly namedExports = new Map<Holder, Set<string>>();
  private readonly pending: (() => void)[] = [];
  private steps = 0;
  private readonly variables = new Map<Binding, Cell>();
  private readonly fields = new Map<Holder, Map<string, Cell>>();
  private readonly slots = new Map<object, Partial<Record<Slot, Cell>>>();
  private readonly interned = new Map<unknown, Map<string, Value>>();

  cell(...values: Value[]): Cell {
    return values.reduce((cell, value) => cell.add(value), new Cell(this.pending));
  }

  /** Runs queued work until no cell grows. */
  solve(): void {
    for (let work = this.pending.pop(); work; work = this.pending.pop()) {
      if (++this.steps > FREE_STEPS + STEPS_PER_CELL * this.nodeCells.size) throw new TooEntangled();
      work();
    }
  }

  /** The one value for this owner and key. */
  intern<V extends Value>(owner: unknown, key: string, value: V): V {
    const values = getOrCreate(this.interned, owner, () => new Map<string, Value>());
    return getOrCreate(values, key, () => value) as V;
  }

  holder<H extends Holder>(value: H, variant = ''): H {
    return this.intern(value.node, value.kind + variant, value);
  }

  sdk(role: Role, site?: Node): SdkValue {
    return this.intern(site, role, { kind: 'sdk', role, site });
  }

  imported(module: string, name: string): ImportValue {
    return this.intern(module, name, { kind: 'import', module, name });
  }

  variable(binding: Binding): Cell {
    return getOrCreate(this.variables, binding, () => Object.assign(this.cell(), { keeper: binding }));
  }

  slot(owner: object, slot: Slot): Cell {
    return (getOrCreate(this.slots, owner, (): Partial<Record<Slot, Cell>> => ({}))[slot] ??= this.cell());
  }

  field(holder: Holder, key: string): Cell {
    const fields = getOrCreate(this.fields, holder, () => new Map<string, Cell>());
    return getOrCreate(fields, key, () => {
      const cell = Object.assign(this.cell(), { keeper: holder });
      this.slots.get(holder)?.anyField?.receive(cell);
      return cell;
    });
  }

  /** All that is in a holder under any key. */
  anyField(holder: Holder): Cell {
    if (holder.kind === 'list' || holder.kind === 'map') return this.field(holder, ELEMENT);
    const known = this.slots.get(holder)?.anyField;
    if (known) return known;
    const any = this.slot(holder, 'anyField');
    for (const cell of this.fields.get(holder)?.values() ?? []) any.receive(cell);
    return any;
  }

  /** A new list, made by `node`, that holds what `elements` does. */
  list(node: Node, elements?: Cell, variant = ''): Holder {
    const list = this.holder({ kind: 'list', node }, variant);
    this.field(list, ELEMENT).receive(elements);
    return list;
  }

  /** Returns false if the edge was known. */
  recordCall(call: Node, fn: t.Function): boolean {
    if (this.callees.get(call)?.includes(fn)) return false;
    append(this.callees, call, fn);
    append(this.callers, fn, call);
    return true;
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
