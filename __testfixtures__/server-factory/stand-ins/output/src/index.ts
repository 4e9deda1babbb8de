import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import express from 'express';
import { getDesk } from './desk.js';
import { connectEitherEra, DualEraTransport, needsNewServer, standInFor } from './mcp-compat.js';

const app = express();
const open = new Map<string, NodeStreamableHTTPServerTransport>();

app.all('/mcp', express.json(), async (req, res) => {
  let transport = open.get(req.get('mcp-session-id') ?? '');
  if (!transport && needsNewServer(req.body)) {
    const created: NodeStreamableHTTPServerTransport = new DualEraTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void open.set(id, created),
    });
    await connectEitherEra(standInFor(getDesk()), created);
    transport = created;
  }
  if (!transport) return void res.sendStatus(400);
  await transport.handleRequest(req, res, req.body);
});

app.listen(Number(process.env.PORT), '127.0.0.1');
