import { NONE } from '../collections';
import { isMember, type Invocation, type Node } from '../source/ast';
import type { Analysis } from './analysis';
import { effectOf, type Effect } from './effects';
import { accessorsAt, isInvocation, type Runnable } from './reach';

/** What evaluating the node runs of the project's own code: callees, getters, and the callbacks of built-ins. */
export function runBy(analysis: Analysis, node: Node, effectAt?: (call: Invocation) => Effect): Runnable[] {
  if (isMember(node)) return accessorsAt(analysis, node);
  if (!isInvocation(node)) return NONE;
  return (effectAt ? effectAt(node) : effectOf(analysis.flow, node)).runs;
}
