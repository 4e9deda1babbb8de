import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJSONRPCRequest,
  LATEST_PROTOCOL_VERSION,
  type JSONRPCErrorResponse,
  type Server,
  type Transport,
} from '@modelcontextprotocol/server';
import { asIf2025, internalsOf } from './shared';

/** 2026-07-28 has no handshake, so the `initialize` handler runs before the first request. It may refuse the client. */
export function runInitializeHandler(server: Server, transport: Transport): void {
  type Refusal = JSONRPCErrorResponse['error'] | undefined;
  const id = 'mcp-compat/initialize';
  const internals = internalsOf(server);
  const version = internals._negotiatedProtocolVersion;
  let greeting: Promise<Refusal> | undefined;
  let settle: ((refusal: Refusal) => void) | undefined;

  // The handler needs a request's context. It borrows that of a `server/discover`, which starts no other hook.
  server.use('server/discover', async (request, ctx, next) => {
    if (ctx.mcpReq.id !== id) return next(request, ctx);
    const meta: Record<string, unknown> = { ...ctx.mcpReq.envelope };
    const clientInfo = meta[CLIENT_INFO_META_KEY] ?? { name: 'unknown', version: '' };
    const capabilities = meta[CLIENT_CAPABILITIES_META_KEY] ?? {};
    const params = { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities, clientInfo };
    const handler = internals._getRequestHandler('initialize');
    try {
      await asIf2025(server, () => handler?.({ jsonrpc: '2.0', id, method: 'initialize', params }, ctx));
    } finally {
      // The handler may call the SDK's own, which chooses a version.
      internals._negotiatedProtocolVersion = version;
    }
    return next(request, ctx);
  });

  const send = transport.send.bind(transport);
  transport.send = async (message, options) => {
    if ('method' in message || message.id !== id) return send(message, options);
    settle?.('error' in message ? message.error : undefined);
    if ('error' in message) greeting = undefined;
  };

  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if (!greeting && isJSONRPCRequest(message) && message.method !== 'server/discover') {
      const params = { _meta: message.params?._meta };
      greeting = new Promise(resolve => {
        settle = resolve;
      });
      queueMicrotask(() => deliver?.({ jsonrpc: '2.0', id, method: 'server/discover', params }, extra));
    }
    if (!greeting) return deliver?.(message, extra);
    greeting
      .then(error =>
        error && isJSONRPCRequest(message)
          ? send({ jsonrpc: '2.0', id: message.id, error })
          : deliver?.(message, extra),
      )
      .catch((error: Error) => server.onerror?.(error));
  };
}
