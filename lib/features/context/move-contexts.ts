import { fact } from '../../mcp/analysis';
import { assignmentTo, endOf, startOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Pass } from '../../transform/transform';
import { contextHoldersIn, contextReshaping, contextUsesIn } from './contexts';
import { renameContexts } from './names';
import { mayLack, movePath } from './paths';
import { regroup } from './regroup';
import { reshapeStandIn } from './stand-ins';

const flatBindings = fact(analysis => new Set(contextReshaping(analysis).doubts.map(use => bindingOf(use.subject))));

/** Runs edits so that each comes after those inside its node, whose text it may move or wrap. */
export function insideOut(edits: { node: Node; apply(): void }[]): void {
  for (const { apply } of edits.sort((a, b) => endOf(a.node) - endOf(b.node) || startOf(b.node) - startOf(a.node)))
    apply();
}

export const moveContexts: Pass = (edit, analysis) => {
  renameContexts(edit, analysis, binding => flatBindings(analysis).has(binding));
  const uses = contextUsesIn(analysis, edit.file).map(use => {
    const { node } = use;
    if (node.type !== 'ObjectPattern')
      return { node: assignmentTo(node) ?? node, apply: () => movePath(edit, analysis, use) };
    return {
      node,
      apply: () => regroup(edit, node, { around: group => [': ', mayLack(analysis, use, group) ? ' = {}' : ''] }),
    };
  });
  const standIns = contextHoldersIn(analysis, edit.file).map(holder => ({
    node: holder.node,
    apply: () => reshapeStandIn(edit, analysis, holder),
  }));
  insideOut([...standIns, ...uses]);
};
