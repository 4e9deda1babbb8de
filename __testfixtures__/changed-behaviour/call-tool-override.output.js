import { Client } from '@modelcontextprotocol/client';

export class Patient extends Client {
  // TODO(mcp-v2/changed-behaviour): v2's callTool takes the options second, and no result schema.
  // Use the public API, or check this against v2 and waive this TODO.
  callTool(params, _schema, options) {
    return super.callTool(params, { timeout: 600_000, ...options });
  }
}

export const traced = new Client({ name: 'traced', version: '1.0.0' });
const request = traced.request.bind(traced);
// TODO(mcp-v2/changed-behaviour): This replaces request, which takes other arguments in v2.
// Use the public API, or check this against v2 and waive this TODO.
traced.request = (message, schema, options) => request(message, schema, { timeout: 5, ...options });
