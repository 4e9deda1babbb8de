import { randomUUID } from 'node:crypto';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';
import { getDesk } from './desk.js';

const app = express();
const open = new Map<string, StreamableHTTPServerTransport>();

app.all('/mcp', express.json(), async (req, res) => {
  let transport = open.get(req.get('mcp-session-id') ?? '');
  if (!transport && isInitializeRequest(req.body)) {
    const created: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void open.set(id, created),
    });
    await getDesk().connect(created);
    transport = created;
  }
  if (!transport) return void res.sendStatus(400);
  await transport.handleRequest(req, res, req.body);
});

app.listen(Number(process.env.PORT), '127.0.0.1');
