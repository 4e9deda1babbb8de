import { keyOf, memberOn, methodCallOn, type Call, type Node } from '../../source/ast';

/** `server.close()` or `server.server.close()`, if that is how the server is used here. */
export function closeCallOn(server: Node): Call | undefined {
  const member = memberOn(server);
  return methodCallOn(member && keyOf(member) === 'server' ? member : server, 'close');
}

export const isClosed = (server: Node): boolean => closeCallOn(server) !== undefined;
