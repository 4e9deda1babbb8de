import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';

const open = new Map<string, StreamableHTTPServerTransport>();

class Notebook {
  readonly server = new McpServer({ name: 'demo', version: '1.0.0' });
  private readonly notes: string[] = [];
  private topic = '';

  constructor() {
    this.server.registerTool('note', {}, async () => {
      // TODO(mcp-v2/session-state): Each session has its own this.notes, and 2026-07-28 would forget it after each request. Used by note.
      // Return an id for this state from one tool and take it as an argument in the others.
      this.notes.push('note');
      // TODO(mcp-v2/session-state): Each session has its own this.topic, and 2026-07-28 would forget it after each request. Used by note.
      // Return an id for this state from one tool and take it as an argument in the others.
      this.topic = 'notes';
      this.topic += '!';
      return { content: [] };
    });
  }
}

const app = express();
app.use(express.json());
app.all('/mcp', async (req, res) => {
  const id = req.get('mcp-session-id');
  let transport = id ? open.get(id) : undefined;
  if (transport) {
    console.log('resuming', id);
  } else if (!id && isInitializeRequest(req.body)) {
    const created: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: issued => void open.set(issued, created),
    });
    await new Notebook().server.connect(created);
    transport = created;
  } else {
    res.status(400).json({ error: 'No session' });
    return;
  }
  await transport.handleRequest(req, res, req.body);
});
