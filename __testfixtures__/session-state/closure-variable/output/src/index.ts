import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { isInitializeRequest, McpServer } from '@modelcontextprotocol/server';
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
app.all('/mcp', async (req, res) => {
  const id = req.get('mcp-session-id');
  let transport = id ? open.get(id) : undefined;
  if (transport) {
    console.log('resuming', id);
  } else if (!id && isInitializeRequest(req.body)) {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-state at src/index.ts:12.
    // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
    const created: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: issued => void open.set(issued, created),
    });
    await build().connect(created);
    transport = created;
  } else {
    res.status(400).json({ error: 'No session' });
    return;
  }
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
