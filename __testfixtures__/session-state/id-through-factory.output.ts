import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

const names = new Map<string, string>();

// TODO(mcp-v2/session-state): Each session has its own owner, and 2026-07-28 would forget it after each request. Used by ask.
// Return an id for this state from one tool and take it as an argument in the others.
function build(owner: string) {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  // TODO(mcp-v2/session-state): 2026-07-28 has no session id, so it cannot tell whose data this is.
  // Return an id for this state from one tool and take it as an argument in the others.
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: names.get(owner) ?? '' }] }));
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
    const fresh = randomUUID();
    const created: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => fresh,
      onsessioninitialized: issued => void open.set(issued, created),
    });
    await build(fresh).connect(created);
    transport = created;
  } else {
    res.status(400).json({ error: 'No session' });
    return;
  }
  await transport.handleRequest(req, res, req.body);
});
