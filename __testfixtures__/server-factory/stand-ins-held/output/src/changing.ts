import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import type { Express } from 'express';
import { standInFor } from './mcp-compat.js';

const server = new McpServer({ name: 'changing', version: '1.0.0' });
// TODO(mcp-v2/session-state): Each session hears of this change to the server, and a 2026-07-28 listener would not.
// Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
setTimeout(() => server.registerTool('late', {}, () => ({ content: [] })), 1000);
// TODO(mcp-v2/session-state): This is meant for when a session begins or ends, and 2026-07-28 has none: it calls process.exit, which is not known to be harmless.
// Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
server.server.onclose = () => process.exit(0);
// TODO(mcp-v2/session-state): Each session hears of this change to the server, and a 2026-07-28 listener would not.
// Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.
// TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
// Move the work to start-up, or into the handlers that need it.
server.server.oninitialized = () => void server.registerTool('greeted', {}, () => ({ content: [] }));

const open = new Map<string, NodeStreamableHTTPServerTransport>();

export function mount(app: Express): void {
  app.all('/mcp', async (req, res) => {
    const known = open.get(req.get('mcp-session-id') ?? '');
    if (known) return known.handleRequest(req, res, req.body);
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of:
    // - session-state at src/changing.ts:9, src/changing.ts:12, src/changing.ts:17
    // - handshake at src/changing.ts:17
    // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
    const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: id => void open.set(id, transport),
    });
    await standInFor(server).connect(transport);
    await transport.handleRequest(req, res, req.body);
  });
}
