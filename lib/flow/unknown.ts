import type { Node } from '../source/ast';
import type { Value } from './values';

const REASONS = {
  unmodelled: 'is made in a way that the analysis does not follow',
  unresolved: 'comes from a module that could not be found or read',
  library: 'comes from a library',
  entangled: 'may hold more values than the analysis can follow',
  caller: 'comes from a caller that is out of sight',
};

export type Cause = keyof typeof REASONS;

/** The flow could not tell what something holds. `node` is where it lost sight, and `reason` completes "It ...". */
export class Unknown {
  constructor(
    readonly cause: Cause,
    readonly node: Node,
  ) {}

  /** Whether the project's own code may be behind it, unseen. */
  get hidesCode(): boolean {
    return this.cause === 'unresolved' || this.cause === 'entangled';
  }

  get reason(): string {
    return REASONS[this.cause];
  }
}

/** Either all that an expression may hold, or why that cannot be said. It is no list, so it cannot pass for an empty one. */
export type Answer<Item = Value> = Item[] | Unknown;
