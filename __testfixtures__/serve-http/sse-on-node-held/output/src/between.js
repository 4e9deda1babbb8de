import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';

const open = new Map();
const tickets = new Set(['a']);

createServer(async (req, res) => {
  const url = new URL(req.url, 'http://localhost');
  if (req.method === 'GET' && url.pathname === '/sse') {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/between.js:18 may guard only one of the two SSE routes.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport = new SSEServerTransport('/messages', res);
    open.set(transport.sessionId, transport);
    res.on('close', () => open.delete(transport.sessionId));
    return new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  }
  if (!req.headers['x-key']) return res.writeHead(401).end();
  if (url.pathname === '/messages') {
    return open.get(url.searchParams.get('sessionId'))?.handlePostMessage(req, res);
  }
});
