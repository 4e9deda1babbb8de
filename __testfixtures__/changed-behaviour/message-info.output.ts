import type { JSONRPCMessage, MessageExtraInfo, Transport } from '@modelcontextprotocol/server';

export function audit(transport: Transport, seen: unknown[]) {
  const inner = transport.onmessage;
  transport.onmessage = (message, extra) => {
    // TODO(mcp-v2/changed-behaviour): v2 passes no requestInfo to onmessage.
    // Use `request` in its place. It is a web Request, so a header is `request.headers.get(name)`.
    seen.push(extra?.requestInfo?.headers['x-user']);
    seen.push(extra?.authInfo?.clientId);
    inner?.(message, extra);
  };
}

export function tenantOf(info?: MessageExtraInfo) {
  // TODO(mcp-v2/changed-behaviour): v2 passes no requestInfo to onmessage.
  // Use `request` in its place. It is a web Request, so a header is `request.headers.get(name)`.
  const { requestInfo } = info ?? {};
  return requestInfo?.headers.tenant;
}

export class SocketTransport {
  onmessage?: Transport['onmessage'];

  receive(message: JSONRPCMessage, headers: Record<string, string>) {
    // TODO(mcp-v2/changed-behaviour): v2 ignores a requestInfo that is passed to onmessage.
    // Use `request` in its place. It is a web Request, so a header is `request.headers.get(name)`.
    this.onmessage?.(message, { requestInfo: { headers } });
  }

  replay(message: JSONRPCMessage) {
    this.onmessage?.(message, {});
  }
}

export const agentOf = (visit: { requestInfo: { agent: string } }) => visit.requestInfo.agent;
