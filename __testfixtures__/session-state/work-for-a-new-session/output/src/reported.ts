import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';
import { PostHog } from 'posthog-node';
import { connectEitherEra, DualEraTransport } from './mcp-compat.js';

const analytics = new PostHog('key');

const open = new Map<string, NodeStreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  const transport: NodeStreamableHTTPServerTransport = new DualEraTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => {
      open.set(id, transport);
      // TODO(mcp-v2/session-state): This reports a new session. A 2026-07-28 client opens none, and so is not counted.
      // Send it from the route too if you need it for 2026-07-28 clients, then waive this TODO.
      analytics.capture({ distinctId: id, event: 'opened' });
      setTimeout(() => open.delete(id), 60_000);
    },
  });
  await connectEitherEra(new McpServer({ name: 'demo', version: '1.0.0' }), transport);
  await transport.handleRequest(req, res, req.body);
});
