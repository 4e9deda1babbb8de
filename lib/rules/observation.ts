import type { Node } from '../source/ast';
import { nextStep, type RuleId, type StepOf } from './catalogue';

/** A finding while it still points at a node. It gets its line once all markers are in the text. */
export interface Observation {
  rule: RuleId;
  node: Node;
  /** A sentence. Nodes in it are printed as `file:line`. */
  obstacle: (string | Node)[];
  next: string;
}

export function observe<Id extends RuleId>(
  rule: Id,
  node: Node,
  obstacle: string | Observation['obstacle'],
  cause?: StepOf<Id>,
): Observation {
  return { rule, node, obstacle: [obstacle].flat(), next: nextStep(rule, cause) };
}
