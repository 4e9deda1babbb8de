import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isInitializeRequest,
  isJSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  type InitializeRequest,
} from '@modelcontextprotocol/server';

/** What a client says of itself: in `initialize`, or on 2026-07-28 with each request, where the name is optional. */
export function initializeParams(body: unknown): InitializeRequest['params'] {
  if (isInitializeRequest(body)) return body.params;
  const meta: Record<string, unknown> = { ...(isJSONRPCRequest(body) && body.params?._meta) };
  const nameless = { protocolVersion: '2026-07-28', capabilities: {}, clientInfo: { name: 'unknown', version: '' } };
  const params = {
    protocolVersion: meta[PROTOCOL_VERSION_META_KEY],
    capabilities: meta[CLIENT_CAPABILITIES_META_KEY],
    clientInfo: meta[CLIENT_INFO_META_KEY] ?? nameless.clientInfo,
  };
  const greeting: unknown = { method: 'initialize', params };
  return isInitializeRequest(greeting) ? greeting.params : nameless;
}
