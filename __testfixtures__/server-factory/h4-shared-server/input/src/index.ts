import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

let asked = 0;

const server = new McpServer({ name: 'demo', version: '1.0.0' });
// Counts for all callers.
server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  res.on('close', () => server.close());
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');

process.on('SIGINT', async () => {
  await server.close();
  process.exit(0);
});
