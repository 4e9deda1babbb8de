import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import http from 'node:http';

function build(): McpServer {
  if (!process.env.REGION) throw new Error('REGION is not set');
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

// Run the set-up once now, so that it takes effect, or fails, at start-up.
build();

http
  .createServer(async (req, res) => {
    const server = build();
    const handler = createMcpHandler(() => server, { maxSubscriptions: 0 });
    await toNodeHandler(handler)(req, res);
  })
  .listen(Number(process.env.PORT), '127.0.0.1');
