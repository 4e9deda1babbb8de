import type { Node } from '../../source/ast';

/** Why a server's set-up cannot go into a factory. */
export interface Refusal {
  obstacle: Node;
  /** Completes "The code at <obstacle> ...". */
  reason: string;
}

export const refuse = (obstacle: Node, reason: string): Refusal => ({ obstacle, reason });

export const isRefusal = (outcome: object): outcome is Refusal => 'obstacle' in outcome;
