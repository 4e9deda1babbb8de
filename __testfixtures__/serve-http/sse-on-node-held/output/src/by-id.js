import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';

const sessions = new Map();

createServer(async (req, res) => {
  const url = new URL(req.url, 'http://localhost');
  const sessionId = url.searchParams.get('sessionId');
  if (sessionId && !req.headers['x-writer']) return res.writeHead(401).end();
  if (req.method === 'GET' && url.pathname === '/sse') {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/by-id.js:10 may guard only one of the two SSE routes.
    // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
    const transport = new SSEServerTransport('/messages', res);
    sessions.set(transport.sessionId, transport);
    res.on('close', () => sessions.delete(transport.sessionId));
    await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  } else if (req.method === 'POST' && url.pathname === '/messages') {
    await sessions.get(sessionId).handlePostMessage(req, res);
  }
}).listen(3000);
