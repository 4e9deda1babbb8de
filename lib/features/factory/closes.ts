import { assignmentTo, keyOf, memberOn, methodCallOn, parentOf, type Call, type Node } from '../../source/ast';
import { textOf } from '../../source/source-file';

/** `server.close()` or `server.server.close()`, if that is how the server is used here. */
export function closeCallOn(server: Node): Call | undefined {
  const member = memberOn(server);
  return methodCallOn(member && keyOf(member) === 'server' ? member : server, 'close');
}

export const isClosed = (server: Node): boolean => closeCallOn(server) !== undefined;

export const isEmptyValue = (value?: Node | null): boolean => !value || /^(null|undefined)$/.test(textOf(value));

/** The assignment in the statement `server = undefined`, if that is how the server is used here. */
export function clearingOf(server: Node): Node | undefined {
  const assignment = assignmentTo(server);
  const isStatement = assignment?.operator === '=' && parentOf(assignment)?.type === 'ExpressionStatement';
  return isStatement && isEmptyValue(assignment.right) ? assignment : undefined;
}

/** `!server` or `if (server)`, for which any server will do. */
export function isOnlyChecked(server: Node): boolean {
  const user = parentOf(server);
  return (
    (user?.type === 'UnaryExpression' && user.operator === '!') ||
    (user?.type === 'IfStatement' && user.test === server)
  );
}
