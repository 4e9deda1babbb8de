import { Journal } from './journal';
import type { Value } from './values';

/** Is told of each value of a cell. One that keeps a state of its own must note its changes in the journal. */
export type Listener = ((value: Value) => unknown) | { add(value: Value): unknown };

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
  private readonly listeners: Listener[] = [];
  private readonly values: Value[] = [];

  /** A cell takes a vital value even when it is full. */
  constructor(readonly isVital: (value: Value) => boolean) {}

  queue(listener: Listener, value: Value): void {
    this.listeners.push(listener);
    this.values.push(value);
  }

  /** Runs queued work until no cell grows. `size` is the number of expressions in the graph. */
  solve(size: number): void {
    if (this.listeners.length === 0) return;
    let steps = 0;
    for (let listener = this.listeners.pop(); listener; listener = this.listeners.pop()) {
      if (++steps > FREE_STEPS + STEPS_PER_NODE * size) {
        this.limit = Math.min(FIRST_LIMIT, this.limit / 4);
        this.hasWidened = true;
        steps = 0;
      }
      const value = this.values.pop()!;
      if (typeof listener === 'function') listener(value);
      else listener.add(value);
    }
    this.limit = Infinity;
  }
}
