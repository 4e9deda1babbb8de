import {
  calledMember,
  isBlock,
  keyOf,
  memberOn,
  methodCallOn,
  parentOf,
  unwrapAwait,
  type Call,
  type Node,
} from '../../source/ast';
import { textOf } from '../../source/source-file';

/** `server.close()` or `server.server.close()`, if that is how the server is used here. */
export function closeCallOn(server: Node): Call | undefined {
  const member = memberOn(server);
  return methodCallOn(member && keyOf(member) === 'server' ? member : server, 'close');
}

export const isClosed = (server: Node): boolean => closeCallOn(server) !== undefined;

/** The call in `if (server) await server.close()`, if this use is the test and the `if` does nothing else. */
export function closeGuardedBy(server: Node): Call | undefined {
  const guard = parentOf(server);
  if (guard?.type !== 'IfStatement' || guard.test !== server || guard.alternate) return undefined;
  const [statement, ...more] = isBlock(guard.consequent) ? guard.consequent.body : [guard.consequent];
  if (statement?.type !== 'ExpressionStatement' || more.length > 0) return undefined;
  const closed = calledMember(unwrapAwait(statement.expression))?.object;
  return closed && textOf(closed) === textOf(server) ? closeCallOn(closed) : undefined;
}
