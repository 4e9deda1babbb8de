import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';

const OPENING = new Set(['initialize']);
const open = new Map<string, StreamableHTTPServerTransport>();
const app = express();
app.use(express.json());

app.use((req, res, next) => {
  const { method } = req.body;
  // TODO(mcp-v2/session-guard): This treats initialize apart, and a 2026-07-28 client never sends it.
  // Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.
  if (OPENING.has(method) && !req.get('x-key')) return void res.status(401).end();
  next();
});
// TODO(mcp-v2/session-guard): This treats initialize apart, and a 2026-07-28 client never sends it.
// Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.
app.use((req, res, next) => (/^init/.test(req.body.method) && !req.get('x-team') ? void res.sendStatus(401) : next()));
// TODO(mcp-v2/session-guard): Only a request that resumes a session passes through here, and a 2026-07-28 request never does.
// Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.
app.use((req, res, next) => (req.get('mcp-session-id') && !req.get('x-seat') ? void res.sendStatus(401) : next()));

app.all('/mcp', async (req, res) => {
  const known = open.get(req.get('mcp-session-id') ?? '');
  if (known) return known.handleRequest(req, res, req.body);
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => void open.set(id, transport),
  });
  await new McpServer({ name: 'vault', version: '1.0.0' }).connect(transport);
  await transport.handleRequest(req, res, req.body);
});
