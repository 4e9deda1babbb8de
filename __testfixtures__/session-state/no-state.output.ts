import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

let calls = 0;
let cache: Map<string, number> | undefined;

const sharedCache = () => (cache ??= new Map());

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  const hits = sharedCache();
  server.registerTool('ask', {}, async ({ sessionId }) => {
    console.error(`asked in ${sessionId}`);
    const lines: string[] = [];
    lines.push(String(++calls));
    hits.set('ask', calls);
    return { content: [{ type: 'text', text: lines.join() }] };
  });
  return server;
}

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const id = req.get('mcp-session-id');
  if (id && !open.has(id)) return void res.status(404).end();
  let transport = id ? open.get(id) : undefined;
  if (transport) {
    console.log('resuming', id);
  } else if (!id && isInitializeRequest(req.body)) {
    const created: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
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
