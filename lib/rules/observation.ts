import type { Node } from '../source/ast';
import { nextStep, type RuleId, type StepOf } from './catalogue';

/** Nodes in it are printed as `file:line`. */
export type Phrase = (string | Node)[];

/** A finding while it still points at a node. It gets its line once all markers are in the text. */
export interface Observation {
  rule: RuleId;
  node: Node;
  obstacle: Phrase;
  /** What the obstacle goes on to list, where that is too long for one line. Each starts with `<rule> at`. */
  items?: Phrase[];
  next: string;
}

export function observe<Id extends RuleId>(
  rule: Id,
  node: Node,
  obstacle: string | Phrase,
  cause?: StepOf<Id>,
): Observation {
  return { rule, node, obstacle: [obstacle].flat(), next: nextStep(rule, cause) };
}
