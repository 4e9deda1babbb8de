import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { pages } from './pages.js';

const drafts: Record<string, string> = {};
const visits = new WeakMap<McpServer, number>();
const seen = new Map<string, number>();

function build(user: string) {
  // TODO(mcp-v2/session-state): Each session has its own server, and 2026-07-28 would forget it after each request. Used by work.
  // Return an id for this state from one tool and take it as an argument in the others.
  const server = new McpServer({ name: 'desk', version: '1.0.0' });
  // TODO(mcp-v2/session-state): Each session has its own author, and 2026-07-28 would forget it after each request. Used by work.
  // Return an id for this state from one tool and take it as an argument in the others.
  const author = randomUUID();
  const traceId = randomUUID();
  // TODO(mcp-v2/session-state): Each session has its own cursor, and 2026-07-28 would forget it after each request. Used by work.
  // Return an id for this state from one tool and take it as an argument in the others.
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
