import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';

const open = new Map();
const tickets = new Set(['a']);

createServer(async (req, res) => {
  const url = new URL(req.url, 'http://localhost');
  if (req.method === 'GET' && url.pathname === '/sse') {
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
