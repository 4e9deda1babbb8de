import { isJSONRPCRequest, ProtocolErrorCode, type Server, type Transport } from '@modelcontextprotocol/server';

/** 2026-07-28 cannot carry a request of the server's own kind. It fails at once, as with a client that lacks the method. */
export function refuseOwnRequests(_server: Server, transport: Transport): void {
  const error = { code: ProtocolErrorCode.MethodNotFound, message: 'Method not found' };
  const send = transport.send.bind(transport);
  transport.send = (message, options) =>
    isJSONRPCRequest(message)
      ? Promise.resolve().then(() => transport.onmessage?.({ jsonrpc: '2.0', id: message.id, error }))
      : send(message, options);
}
