import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

export const counts = { all: 0, today: 0, open: 0, ever: 0, last: 0 };

const open = new Map<string, NodeStreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/repeated.ts:21.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => {
      open.set(id, transport);
      // TODO(mcp-v2/session-state): This is meant for when a session begins or ends, and 2026-07-28 has none: it changes counts, which is not shown to be the session's own. The same goes for:
      // - session-state at src/repeated.ts:22, src/repeated.ts:25, src/repeated.ts:26
      // Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
      counts.all++;
      counts.today++;
      // mcp-v2-ignore(session-state): only shown on the status page
      counts.open++;
      counts.ever++;
      counts.last = Date.now();
    },
  });
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
