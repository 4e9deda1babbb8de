export const MODERN = '2026-07-28';
export const CLIENT_INFO = { name: 'test-client', version: '1.0.0' };

export interface Message {
  jsonrpc: '2.0';
  id?: string | number | null;
  method?: string;
  params?: Record<string, unknown>;
  result?: Record<string, unknown>;
  error?: { code: number; message: string };
}

let lastId = 0;

export function legacyRequest(method: string, params: Record<string, unknown> = {}): Message {
  return { jsonrpc: '2.0', id: ++lastId, method, params };
}

export function modernRequest(method: string, params: Record<string, unknown> = {}): Message {
  const envelope = {
    'io.modelcontextprotocol/protocolVersion': MODERN,
    'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  return legacyRequest(method, { ...params, _meta: { ...envelope, ...(params._meta as object) } });
}

export const INITIALIZE = legacyRequest('initialize', {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: CLIENT_INFO,
});
