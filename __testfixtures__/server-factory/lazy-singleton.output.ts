import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

let made: McpServer | undefined;
const theServer = () => (made ??= build());

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  // TODO(mcp-v2/shared-server): All connections share this server, and v2 refuses a second one. It got no factory, because the code at lazy-singleton.ts:20 may give the same server twice.
  // Build the server in a function, and call that function for each connection.
  await theServer().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
