import type { Node } from '../source/ast';
import type { Binding } from '../source/bindings';
import { EMPTY, appended, cutTo, grown, holds, itemsOf, longer, sizeOf, type Bag } from './bag';
import { Crowd } from './crowd';
import type { Listener, Solver } from './solver';
import type { Cause } from './unknown';
import type { Holder, Value } from './values';

/** Past this many, more strings in one cell tell the analysis nothing new. */
const MAX_TEXTS = 4;
/** This many values are looked up in an index, and passed on in batches. */
const CROWD = 16;

/** The values that an expression, variable or field may hold. It only ever grows, until the journal takes it back. */
export class Cell {
  values: readonly Value[] = EMPTY;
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
  /** How many of the values the listeners have been told of. */
  private told = 0;
  private cachedCrowd?: Crowd;
  /** The depth of the journal at which it was made or last saved. */
  private depth: number;

  /** `keeper` is the variable or object that keeps the values, if this is more than an expression. */
  constructor(
    private readonly solver: Solver,
    readonly keeper?: Binding | Holder,
  ) {
    this.depth = solver.journal.depth;
  }

  get isCrowded(): boolean {
    return this.values.length >= CROWD;
  }

  /** Whether anything is put into it, even if no value has come of that. */
  get isFed(): boolean {
    return this.values.length > 0 || this.sources !== EMPTY;
  }

  private get crowd(): Crowd {
    if (this.cachedCrowd) return this.cachedCrowd;
    // The journal takes numbers back, and then this has to go too.
    this.save();
    const crowd = (this.cachedCrowd = new Crowd());
    for (const value of this.values) crowd.add(this.solver.numberOf(value));
    return crowd;
  }

  add(value: Value): this {
    if (this.isCrowded) this.addToCrowd(value, this.solver.numberOf(value));
    else if (!this.values.includes(value) && this.take(value)) {
      this.told++;
      if (this.listeners !== EMPTY) for (const listener of itemsOf(this.listeners)) this.solver.queue(listener, value);
    }
    return this;
  }

  private addToCrowd(value: Value, number: number): void {
    const { crowd } = this;
    if (crowd.has(number) || !this.take(value)) return;
    crowd.add(number);
    if (this.told === this.values.length - 1) this.solver.defer(this);
  }

  /** False if there is no room for it. */
  private take(value: Value): boolean {
    const isText = value.kind === 'text';
    if (isText && this.texts >= MAX_TEXTS) return false;
    const isFull = this.gap === 'entangled' || this.values.length >= this.solver.limit;
    if (isFull && !this.solver.isVital(value)) {
      this.unknown('entangled', this.place);
      return false;
    }
    this.save();
    this.values = longer(this.values, value);
    if (isText) this.texts++;
    return true;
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
    if (!holds<Cell>(this.needs, cell)) this.needs = this.with(this.needs, cell);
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
    const { told, values } = this;
    // A cell only queues what it gets, so a crowd can go to it at once.
    if (told >= CROWD && listener instanceof Cell) this.offer(listener, 0, told);
    else for (let i = 0; i < told; i++) this.solver.queue(listener, values[i]!);
  }

  /** For the solver. */
  send(): void {
    const { told, listeners } = this;
    const to = (this.told = this.values.length);
    // One that joins meanwhile is told of these values as it joins.
    const all = itemsOf(listeners);
    for (let i = 0, { length } = all; i < length; i++) this.offer(all[i]!, told, to);
  }

  private offer(listener: Listener, from: number, to: number): void {
    const { values } = this;
    this.solver.steps += to - from;
    if (typeof listener === 'function') for (let i = from; i < to; i++) listener(values[i]!);
    else if (!(listener instanceof Cell)) for (let i = from; i < to; i++) listener.add(values[i]!);
    else {
      const { numbers } = this.crowd;
      for (let i = from; i < to; i++) {
        if (listener.isCrowded) listener.addToCrowd(values[i]!, numbers[i]!);
        else listener.add(values[i]!);
      }
    }
  }

  /** Takes all values of the source, or those that `passes` accepts. */
  receive(source: Cell | undefined, passes?: (value: Value) => boolean): this {
    if (!source || source === this || holds<Cell>(this.sources, source)) return this;
    this.sources = this.with(this.sources, source);
    source.each(passes ? this.filtered(passes) : this);
    return this;
  }

  private filtered(passes: (value: Value) => boolean): Listener {
    return value => passes(value) && this.add(value);
  }

  private with<Item extends object>(bag: Bag<Item>, item: Item): Bag<Item> {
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
      this.values = cutTo(values, valueCount) as Value[];
      this.told = valueCount;
      this.cachedCrowd = undefined;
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
