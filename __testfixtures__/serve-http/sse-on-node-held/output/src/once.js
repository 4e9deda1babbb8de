import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';

const open = new Map();
const tickets = new Set(['a']);

createServer(async (req, res) => {
  const url = new URL(req.url, 'http://localhost');
  if (req.method === 'GET' && url.pathname === '/sse') {
    // TODO(mcp-v2/session-state): This runs once for a session, and would run for each 2026-07-28 request: it changes tickets, which is not shown to be the session's own.
    // Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
    if (!tickets.delete(req.headers['x-key'])) return res.writeHead(401).end();
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/once.js:13.
    // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
    const transport = new SSEServerTransport('/messages', res);
    open.set(transport.sessionId, transport);
    res.on('close', () => open.delete(transport.sessionId));
    return new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  }
  if (url.pathname === '/messages') {
    return open.get(url.searchParams.get('sessionId'))?.handlePostMessage(req, res);
  }
});
