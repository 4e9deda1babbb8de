// A request of the server's own kind cannot reach a 2026-07-28 client. Code that goes on without it is ready for that.
import type { Analysis } from '../../mcp/analysis';
import type { Blocker } from '../../mcp/serving/blocker';
import type { Serving } from '../../mcp/serving/serving';
import {
  ancestorsOf,
  contains,
  descendantsOf,
  enclosingFunction,
  isCall,
  isFunction,
  keyOf,
  literalText,
  methodCallOn,
  propertyNamed,
  userOf,
  type Call,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { blockersOf } from '../blockers';

const STANDARD_METHOD = /^(ping$|(elicitation|sampling|roots|tasks)\/)/;

function isOfOwnKind({ arguments: [message] }: Call): boolean {
  const method = propertyNamed(message && definitionOf(message), 'method')?.value;
  const name = method && literalText(definitionOf(method));
  return name !== undefined && !STANDARD_METHOD.test(name);
}

/** The `catch` of the same function, or the callback of `.catch`, that a failure of the call goes to. */
function fallbackOf(call: Call): Node | undefined {
  const callback = methodCallOn(call, 'catch')?.arguments[0];
  if (callback || userOf(call)?.type !== 'AwaitExpression') return isFunction(callback) ? callback : undefined;
  const [handler] = ancestorsOf(call).flatMap(ancestor =>
    ancestor.type === 'TryStatement' && contains(ancestor.block, call) ? (ancestor.handler ?? []) : [],
  );
  return handler && enclosingFunction(handler) === enclosingFunction(call) ? handler : undefined;
}

const passesFailureOn = (node: Node): boolean =>
  node.type === 'ThrowStatement' || /^(isError|exit|reject)$/.test(keyOf(node) ?? '');

/** The blockers of a stdio serving that `refuseOwnRequests` lifts. Their TODOs stay, since the answer is lost. */
export function optionalRequestsOf(analysis: Analysis, serving: Serving): Blocker[] {
  return blockersOf(analysis, serving).filter(({ rule, node }) => {
    const fallback = rule.id === 'client-request' && isCall(node) && isOfOwnKind(node) && fallbackOf(node);
    return analysis.project.isWhole && fallback && !descendantsOf(fallback).some(passesFailureOn);
  });
}
