import type { Node } from '../source/ast';
import { nextStep, type Rule } from './rule';

/** Nodes in it are printed as `file:line`. */
export type Phrase = (string | Node)[];

/** A finding while it still points at a node. It gets its line once all markers are in the text. */
export interface Observation {
  rule: Rule;
  node: Node;
  obstacle: Phrase;
  /** What the obstacle goes on to list, where that is too long for one line. Each starts with `<rule> at`. */
  items?: Phrase[];
  next: string;
}

export function observe<Case extends string>(
  rule: Rule<string, Case>,
  node: Node,
  obstacle: string | Phrase,
  cause?: NoInfer<Case> | 'default',
): Observation {
  return { rule, node, obstacle: [obstacle].flat(), next: nextStep(rule, cause) };
}
