import type { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

// #region
export const finish = (transport: StreamableHTTPClientTransport, callback: URL) =>
  transport.finishAuth(callback.searchParams);
// #endregion
