import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const open = new Map<string, NodeStreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // TODO(mcp-v2/session-state): Each session has its own asked, and 2026-07-28 would forget it after each request. Used by ask.
  // Return an id for this state from one tool and take it as an argument in the others.
  let asked = 0;
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: String(++asked) }] }));
  return server;
}

const app = express();
app.use(express.json());
app.post('/mcp', async (req, res) => {
  let transport = open.get(req.get('mcp-session-id') ?? '');
  if (!transport) {
    if (process.env.STATELESS) {
      // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because it shares its route with the transport at src/index.ts:29.
      // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
      transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    } else {
      // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/index.ts:12.
      // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
      transport = new NodeStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: id => void open.set(id, transport!),
      });
    }
    await build().connect(transport);
  }
  await transport.handleRequest(req, res, req.body);
});
