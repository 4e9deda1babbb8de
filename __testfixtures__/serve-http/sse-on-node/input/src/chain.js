import http from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';

const transports = {};

http.createServer(async (req, res) => {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  if (pathname === '/mcp') {
    if (req.method === 'GET') {
      const transport = new SSEServerTransport('/mcp', res);
      transports[transport.sessionId] = transport;
      res.on('close', () => delete transports[transport.sessionId]);
      await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
    } else if (req.method === 'POST') {
      const transport = transports[searchParams.get('sessionId')];
      if (transport) await transport.handlePostMessage(req, res);
      else res.writeHead(404).end();
    }
  }
});
