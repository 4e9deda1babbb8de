import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';

const sessions = new Map();

createServer(async (req, res) => {
  const url = new URL(req.url, 'http://localhost');
  const sessionId = url.searchParams.get('sessionId');
  if (sessionId && !req.headers['x-writer']) return res.writeHead(401).end();
  if (req.method === 'GET' && url.pathname === '/sse') {
    const transport = new SSEServerTransport('/messages', res);
    sessions.set(transport.sessionId, transport);
    res.on('close', () => sessions.delete(transport.sessionId));
    await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  } else if (req.method === 'POST' && url.pathname === '/messages') {
    await sessions.get(sessionId).handlePostMessage(req, res);
  }
}).listen(3000);
