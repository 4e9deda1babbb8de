import type { JSONRPCMessage, MessageExtraInfo, Transport } from '@modelcontextprotocol/server';

export function audit(transport: Transport, seen: unknown[]) {
  const inner = transport.onmessage;
  transport.onmessage = (message, extra) => {
    seen.push(extra?.requestInfo?.headers['x-user']);
    seen.push(extra?.authInfo?.clientId);
    inner?.(message, extra);
  };
}

export function tenantOf(info?: MessageExtraInfo) {
  const { requestInfo } = info ?? {};
  return requestInfo?.headers.tenant;
}

export class SocketTransport {
  onmessage?: Transport['onmessage'];

  receive(message: JSONRPCMessage, headers: Record<string, string>) {
    this.onmessage?.(message, { requestInfo: { headers } });
  }

  replay(message: JSONRPCMessage) {
    this.onmessage?.(message, {});
  }
}

export const agentOf = (visit: { requestInfo: { agent: string } }) => visit.requestInfo.agent;
