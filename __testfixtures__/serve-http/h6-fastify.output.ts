import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import Fastify from 'fastify';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = Fastify();
const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', async (request, reply) => {
  reply.hijack();
  await handler(request.raw, reply.raw, request.body);
});
