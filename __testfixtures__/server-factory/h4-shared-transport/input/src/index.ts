import http from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

let asked = 0;

const server = new McpServer({ name: 'demo', version: '1.0.0' });
// Counts for all callers.
server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));

// No sessions.
const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
await server.connect(transport);

const listener = http.createServer(async (req, res) => {
  if (req.url === '/health') return void res.end('ok');
  await transport.handleRequest(req, res);
});
listener.listen(Number(process.env.PORT), '127.0.0.1');
