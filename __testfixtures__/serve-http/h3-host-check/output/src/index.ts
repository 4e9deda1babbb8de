import http from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const port = Number(process.env.PORT);
const protection = { enableDnsRebindingProtection: true, allowedHosts: [`127.0.0.1:${port}`] };

const listener = http.createServer(async (req, res) => {
  const transport = new DualEraTransport({ sessionIdGenerator: undefined, ...protection });
  await connectEitherEra(build(), transport);
  await transport.handleRequest(req, res);
});
listener.listen(port, '127.0.0.1');
