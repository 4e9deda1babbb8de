import http from 'node:http';
import { McpServer } from '@modelcontextprotocol/server';
import { connectEitherEra, DualEraSSEServerTransport, isModernPost } from './mcp-compat.js';

const transports = {};

http.createServer(async (req, res) => {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  if (pathname === '/mcp') {
    if (req.method === 'GET' || isModernPost(req)) {
      const transport = new DualEraSSEServerTransport('/mcp', res);
      transports[transport.sessionId] = transport;
      res.on('close', () => delete transports[transport.sessionId]);
      await connectEitherEra(new McpServer({ name: 'demo', version: '1.0.0' }), transport);
    } else if (req.method === 'POST') {
      const transport = transports[searchParams.get('sessionId')];
      if (transport) await transport.handlePostMessage(req, res);
      else res.writeHead(404).end();
    }
  }
});
