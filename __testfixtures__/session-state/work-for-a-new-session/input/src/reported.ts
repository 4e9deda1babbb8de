import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import { PostHog } from 'posthog-node';

const analytics = new PostHog('key');

const open = new Map<string, StreamableHTTPServerTransport>();
const app = express();
app.post('/mcp', express.json(), async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => {
      open.set(id, transport);
      analytics.capture({ distinctId: id, event: 'opened' });
      setTimeout(() => open.delete(id), 60_000);
    },
  });
  await new McpServer({ name: 'demo', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
