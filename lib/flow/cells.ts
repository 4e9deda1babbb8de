import type { Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import { EMPTY, appended, cutTo, grown, holds, sizeOf, type Bag } from './bag';
import type { Listener, Solver } from './solver';
import type { Cause } from './unknown';
import type { Holder, Value } from './values';

/** Past this many, more strings in one cell tell the analysis nothing new. */
const MAX_TEXTS = 4;

/** The values that an expression, variable or field may hold. It only ever grows, until the journal takes it back. */
export class Cell {
  values: Bag<Value> = EMPTY;
  /** The cells that flow into this one. */
  sources: Bag<Cell> = EMPTY;
  /** The cells that this one's values are read from or called from. If one of them is unknown, so is this. */
  needs: Bag<Cell> = EMPTY;
  /** Set where values may enter that the flow does not know, with the place. */
  gap?: Cause;
  place?: Node;
  /** The last search for gaps that came by. */
  search = 0;
  private listeners: Bag<Listener> = EMPTY;
  private texts = 0;
  /** The depth of the journal at which it was made or last saved. */
  private depth: number;

  /** `keeper` is the variable or object that keeps the values, if this is more than an expression. */
  constructor(
    private readonly solver: Solver,
    readonly keeper?: Binding | Holder,
  ) {
    this.depth = solver.journal.depth;
  }

  add(value: Value): this {
    if ((value.kind === 'text' && this.texts >= MAX_TEXTS) || holds(this.values, value)) return this;
    const isFull = this.gap === 'entangled' || sizeOf(this.values) >= this.solver.limit;
    if (isFull && !this.solver.isVital(value)) return this.unknown('entangled', this.place);
    this.values = this.with(this.values, value);
    if (value.kind === 'text') this.texts++;
    for (const listener of this.listeners) this.solver.queue(listener, value);
    return this;
  }

  unknown(cause: Cause, place: Node | undefined): this {
    if (this.gap === 'entangled') return this;
    this.save();
    this.gap = cause;
    this.place = place;
    return this;
  }

  /** Unknown at the place that is asked about, unless more is known of why. */
  unmodelled(): this {
    return this.gap ? this : this.unknown('unmodelled', undefined);
  }

  /** A model has taken over the call that this is the result of. */
  modelled(): this {
    if (this.gap !== 'unmodelled') return this;
    this.save();
    this.gap = undefined;
    return this;
  }

  need(cell: Cell): this {
    if (!holds(this.needs, cell)) this.needs = this.with(this.needs, cell);
    return this;
  }

  /** Tells a new listener, once, of each value that the cell has or comes to have. */
  each(listener: Listener): void {
    this.save();
    this.listeners = appended(this.listeners, listener);
    this.tell(listener);
  }

  /** Like `each`, for a listener that the cell may have already. */
  eachIfNew(listener: Listener): void {
    if (holds(this.listeners, listener)) return;
    this.listeners = this.with(this.listeners, listener);
    this.tell(listener);
  }

  private tell(listener: Listener): void {
    for (const value of this.values) this.solver.queue(listener, value);
  }

  /** Takes all values of the source, or those that `passes` accepts. */
  receive(source: Cell | undefined, passes?: (value: Value) => boolean): this {
    if (!source || source === this || holds(this.sources, source)) return this;
    this.sources = this.with(this.sources, source);
    source.each(passes ? this.filtered(passes) : this);
    return this;
  }

  private filtered(passes: (value: Value) => boolean): Listener {
    return value => passes(value) && this.add(value);
  }

  private with<Item>(bag: Bag<Item>, item: Item): Bag<Item> {
    this.save();
    return grown(bag, item);
  }

  /** Before the first change to a cell that is older than the last checkpoint. */
  private save(): void {
    if (this.depth !== this.solver.journal.depth) this.saveFields();
  }

  private saveFields(): void {
    const { journal } = this.solver;
    const { values, sources, needs, gap, place, listeners, texts, depth } = this;
    // A large bag grows in place.
    const [valueCount, sourceCount] = [sizeOf(values), sizeOf(sources)];
    const [needCount, listenerCount] = [sizeOf(needs), sizeOf(listeners)];
    journal.onUndo(() => {
      this.values = cutTo(values, valueCount);
      this.sources = cutTo(sources, sourceCount);
      this.needs = cutTo(needs, needCount);
      this.listeners = cutTo(listeners, listenerCount);
      this.gap = gap;
      this.place = place;
      this.texts = texts;
      this.depth = depth;
    });
    this.depth = journal.depth;
  }
}
