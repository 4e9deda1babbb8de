import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // TODO(mcp-v2/session-state): Each session has its own caller, and 2026-07-28 would forget it after each request.
  // Return an id for this state from one tool and take it as an argument in the others.
  let caller = 'nobody';
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: caller }] }));
  server.server.oninitialized = () => {
    caller = server.server.getClientVersion()?.name ?? caller;
    if (server.server.getClientCapabilities()?.experimental) {
      // TODO(mcp-v2/session-state): This changes one session's server, and 2026-07-28 would forget it after each request.
      // Return an id for this state from one tool and take it as an argument in the others.
      server.registerTool('preview', {}, async () => ({ content: [{ type: 'text', text: 'new' }] }));
    }
  };
  return server;
}

type Session = { server: McpServer; transport: NodeStreamableHTTPServerTransport };
const open = new Map<string, Session>();

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const known = open.get(String(req.headers['mcp-session-id']));
  if (known) return known.transport.handleRequest(req, res, req.body);
  const server = build();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/index.ts:10, src/index.ts:17.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => {
      open.set(id, { server, transport });
    },
  });
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
