import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { pages } from './pages.js';

const drafts: Record<string, string> = {};
const visits = new WeakMap<McpServer, number>();
const seen = new Map<string, number>();

function build(user: string) {
  const server = new McpServer({ name: 'desk', version: '1.0.0' });
  const author = randomUUID();
  const traceId = randomUUID();
  const cursor = pages();
  server.tool('work', async () => {
    console.error(traceId);
    seen.set(user, Date.now());
    visits.set(server, 1);
    drafts[author] = cursor.next().value;
    return { content: [] };
  });
  return server;
}

express().post('/mcp', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await build(req.get('x-user') ?? '').connect(transport);
  await transport.handleRequest(req, res, req.body);
});
