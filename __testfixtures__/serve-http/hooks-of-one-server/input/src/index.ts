import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

let editor = 'nobody';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: editor }] }));
  return server;
}

if (process.env.PORT) {
  const app = express();
  app.post('/mcp', express.json(), async (req, res) => {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await build().connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
  app.listen(Number(process.env.PORT), '127.0.0.1');
} else {
  const server = build();
  server.server.oninitialized = () => {
    editor = server.server.getClientVersion()?.name ?? editor;
  };
  await server.connect(new StdioServerTransport());
}
