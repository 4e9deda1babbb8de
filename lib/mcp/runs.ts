import { NONE } from '../collections';
import { isMember, type Node } from '../source/ast';
import type { Analysis } from './analysis';
import { effectOf } from './effects';
import { accessorsAt, isInvocation, type Runnable } from './reach';

/** What evaluating the node runs of the project's own code: callees, getters, and the callbacks of built-ins. */
export function runBy(analysis: Analysis, node: Node): Runnable[] {
  if (isMember(node)) return accessorsAt(analysis, node);
  return isInvocation(node) ? effectOf(analysis.flow, node).runs : NONE;
}
