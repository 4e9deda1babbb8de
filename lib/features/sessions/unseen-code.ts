import { flatMap, groupBy } from '../../collections';
import { Unknown } from '../../flow/unknown';
import type { Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { invocationsIn, type Runnable } from '../../mcp/reach';
import { observe, type Observation } from '../../rules/observation';
import type { Node } from '../../source/ast';
import { nameFor } from './names';
import { effectInRoute } from './requests';
import { SESSION_STATE } from './rules';

/** Handlers that cannot be found, and calls into modules that cannot be read. Either may use the session. */
export function unseenCode(analysis: Analysis, handlers: Handler[], later: Set<Runnable>): Observation[] {
  const { flow, project } = analysis;
  const unseen = (node: Node, subject: string, { reason }: Unknown): Observation =>
    observe(SESSION_STATE, node, `${subject} ${reason}, so it may depend on the session.`, 'unseen');
  const isInDoubt = ({ cause }: Unknown): boolean => project.isWhole || cause !== 'unresolved';
  const callbacks = handlers.flatMap(({ node, callback }) => {
    const functions = callback ? flow.allFunctionsOf(callback) : [];
    return functions instanceof Unknown && isInDoubt(functions) ? [unseen(node, 'This handler', functions)] : [];
  });
  const missing = flatMap(flatMap(later, invocationsIn), call => {
    const { kind, unknown } = effectInRoute(analysis, call);
    return kind === 'unknown' && unknown?.hidesCode && project.isWhole ? [{ call, unknown }] : [];
  });
  const byModule = [...groupBy(missing, ({ unknown }) => unknown.node).values()].flatMap(([first]) => first ?? []);
  return [...callbacks, ...byModule.map(({ call, unknown }) => unseen(unknown.node, nameFor(call.callee), unknown))];
}
