import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

export let isWarm = false;

const open = new Map<string, NodeStreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/put-off.ts:20.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => {
      open.set(id, transport);
      // TODO(mcp-v2/session-state): This is meant for when a session begins or ends, and 2026-07-28 has none: at src/put-off.ts:20 it changes isWarm, which all sessions share.
      // Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
      setTimeout(() => (isWarm = true), 1000);
    },
  });
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
