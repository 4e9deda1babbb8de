import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { container } from './container.js';

const app = new McpServer({ name: 'injected', version: '1.0.0' });
container.set('app', app);

export function confirm(question) {
  // TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
  // Return inputRequired(...) from the handler, or take the answer as a tool argument.
  return container.get('app').server.elicitInput(question);
}

await app.connect(new StdioServerTransport());
