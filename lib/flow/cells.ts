import type { Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import type { Cause } from './unknown';
import type { Holder, Value } from './values';

/** Past this many, more strings in one cell tell the analysis nothing new. */
const MAX_TEXTS = 4;
const NO_VALUES: ReadonlySet<Value> = new Set();

/** The values that an expression, variable or field may hold. It only ever grows. */
export class Cell {
  /** The cells that flow into this one. */
  sources?: Set<Cell>;
  /** The cells that this one's values are read from or called from. If one of them is unknown, so is this. */
  needs?: Cell[];
  /** Set where values may enter that the flow does not know, with the place. */
  gap?: Cause;
  place?: Node;
  /** The variable or object that keeps the values, if this is more than an expression. */
  keeper?: Binding | Holder;
  private own?: Set<Value>;
  private listeners?: ((value: Value) => void)[];
  private texts = 0;

  constructor(private readonly pending: (() => void)[]) {}

  /** Most cells stay empty, and a set for each would be most of the analysis's memory. */
  get values(): ReadonlySet<Value> {
    return this.own ?? NO_VALUES;
  }

  add(value: Value): this {
    if (this.values.has(value) || (value.kind === 'text' && this.texts++ >= MAX_TEXTS)) return this;
    (this.own ??= new Set()).add(value);
    for (const listener of this.listeners ?? []) this.pending.push(() => listener(value));
    return this;
  }

  unknown(cause: Cause, place: Node): this {
    this.gap = cause;
    this.place = place;
    return this;
  }

  /** A model has taken over the call that this is the result of. */
  modelled(): this {
    if (this.gap === 'unmodelled') this.gap = undefined;
    return this;
  }

  need(cell: Cell): this {
    if (this.needs) this.needs.push(cell);
    else this.needs = [cell];
    return this;
  }

  /** Runs for each value that the cell has or comes to have. Work is queued, so long chains need no stack. */
  each(listener: (value: Value) => void): void {
    (this.listeners ??= []).push(listener);
    if (this.own) for (const value of this.own) this.pending.push(() => listener(value));
  }

  receive(source: Cell | undefined): this {
    if (!source || source === this || this.sources?.has(source)) return this;
    (this.sources ??= new Set()).add(source);
    source.each(value => this.add(value));
    return this;
  }
}
