import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { isInitializeRequest, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

const open = new Map<string, NodeStreamableHTTPServerTransport>();

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const id = req.get('mcp-session-id');
  let transport = id ? open.get(id) : undefined;
  if (transport) {
    console.log('resuming', id);
    // TODO(mcp-v2/session-guard): Only a request that resumes a session passes through here, and a 2026-07-28 request never does.
    // Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.
    if (req.get('x-key') !== 'k') return void res.status(401).end();
  } else if (!id && isInitializeRequest(req.body)) {
    // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of session-guard at src/index.ts:23.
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
