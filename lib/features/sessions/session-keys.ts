// State that is kept outside the server, under a key that each session makes for itself.
import type { Analysis } from '../../mcp/analysis';
import { isOnlyLogged } from '../../mcp/logging';
import { bodyOf, runsIn, type Runnable } from '../../mcp/reach';
import { descendantsOf, isCall, methodName, type Node } from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

const MAKES_AN_ID = /uuid|nanoid|cuid|ulid|random|(create|generate|new|next|make)\w*Id$|^Symbol$/i;

const isFreshId = (value: Node): boolean =>
  descendantsOf(value).some(
    node => node.type === 'UpdateExpression' || (isCall(node) && MAKES_AN_ID.test(textOf(node.callee))),
  );

/** The variables that tell one session from another in its handlers: a new id, or the server as the key of a map. */
export function sessionKeys(analysis: Analysis, handlers: Set<Runnable>, isMade: (place: Node) => boolean): Node[] {
  const { flow } = analysis;
  const isOwn = (use: Node): boolean => {
    const identifier = bindingOf(use)?.identifier;
    return identifier !== undefined && isMade(identifier) && !runsIn(handlers, identifier);
  };
  const isIdOfSession = (node: Node): boolean => {
    const value = node.type === 'Identifier' && isOwn(node) ? initializerOf(node) : undefined;
    return (
      value !== undefined &&
      flow.functionsOf(value).length === 0 &&
      !flow.is(value, 'mcpServer', 'server', 'httpTransport') &&
      isFreshId(value) &&
      !isOnlyLogged(flow, node)
    );
  };
  return [...handlers].flatMap(runner =>
    bodyOf(analysis, runner).flatMap((node): Node | Node[] => {
      if (isIdOfSession(node)) return bindingOf(node)?.identifier ?? [];
      const key = isCall(node) && methodName(node) === 'set' ? node.arguments[0] : undefined;
      return key && flow.is(key, 'mcpServer', 'server', 'httpTransport') ? [key] : [];
    }),
  );
}
