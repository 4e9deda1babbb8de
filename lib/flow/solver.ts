import { Journal } from './journal';
import type { Value } from './values';

/** Is told of each value of a cell. One that keeps a state of its own must note its changes in the journal. */
export type Listener = ((value: Value) => unknown) | { add(value: Value): unknown };

/** A crowded cell that has new values for its listeners. */
interface Sender {
  send(): void;
}

/** Written code takes one to four steps a cell. A bundle with its libraries inlined takes thousands, and hours. */
const STEPS_PER_NODE = 20;
const FREE_STEPS = 1_000_000;
/** What cells may hold after the first overrun. Each further one quarters it. */
const FIRST_LIMIT = 64;

/** Carries values from cell to cell. Work is queued, so long chains need no stack. */
export class Solver {
  readonly journal = new Journal();
  /** A cell with this many values takes no more, and is unknown instead. */
  limit = Infinity;
  /** Whether there ever was a limit. It stays set after an undo, so it serves only to skip a search. */
  hasWidened = false;
  /** Numbers the searches through the cells. */
  searches = 0;
  /** How many values have been offered to a listener. */
  steps = 0;
  private readonly numbers = new Map<Value, number>();
  private readonly listeners: Listener[] = [];
  private readonly values: Value[] = [];
  private senders: Sender[] = [];

  /** A cell takes a vital value even when it is full. */
  constructor(readonly isVital: (value: Value) => boolean) {}

  /** Only the values of crowded cells get one, so the numbers stay small. */
  numberOf(value: Value): number {
    return this.numbers.get(value) ?? this.journal.set(this.numbers, value, this.numbers.size);
  }

  queue(listener: Listener, value: Value): void {
    this.listeners.push(listener);
    this.values.push(value);
  }

  /** A sender waits until all else is done, so that its values travel together. */
  defer(sender: Sender): void {
    this.senders.push(sender);
  }

  /** Runs queued work until no cell grows. `size` is the number of expressions in the graph. */
  solve(size: number): void {
    if (this.listeners.length === 0 && this.senders.length === 0) return;
    const budget = FREE_STEPS + STEPS_PER_NODE * size;
    this.steps = 0;
    this.drain(budget);
    while (this.senders.length > 0) {
      const wave = this.senders;
      this.senders = [];
      for (const sender of wave) {
        if (this.steps > budget) this.widen();
        sender.send();
        this.drain(budget);
      }
    }
    this.limit = Infinity;
  }

  private drain(budget: number): void {
    for (let listener = this.listeners.pop(); listener; listener = this.listeners.pop()) {
      if (++this.steps > budget) this.widen();
      const value = this.values.pop()!;
      if (typeof listener === 'function') listener(value);
      else listener.add(value);
    }
  }

  private widen(): void {
    this.limit = Math.min(FIRST_LIMIT, this.limit / 4);
    this.hasWidened = true;
    this.steps = 0;
  }
}
