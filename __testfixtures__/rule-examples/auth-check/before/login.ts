import type { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

// #region
const codeIn = (callback: URL) => callback.searchParams.get('code') ?? '';

export const finish = (transport: StreamableHTTPClientTransport, callback: URL) =>
  transport.finishAuth(codeIn(callback));
// #endregion
