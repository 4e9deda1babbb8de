import { Client } from '@modelcontextprotocol/client';

export class Patient extends Client {
  // TODO(mcp-v2/changed-behaviour): v2's callTool takes the options second, and no result schema.
  // Use the public API, or check this against v2 and waive this TODO.
  callTool(params, _schema, options) {
    return super.callTool(params, { timeout: 600_000, ...options });
  }
}
