import {
  isInitializeRequest,
  isJSONRPCNotification,
  isJSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/server';

/** Whether a message belongs to no session: a 2025 `initialize`, or any message of 2026-07-28. */
export function needsNewServer(body: unknown): boolean {
  const meta = isJSONRPCRequest(body) || isJSONRPCNotification(body) ? body.params?._meta : undefined;
  return (meta !== undefined && PROTOCOL_VERSION_META_KEY in meta) || isInitializeRequest(body);
}
