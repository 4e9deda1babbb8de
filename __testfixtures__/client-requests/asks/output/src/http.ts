import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import express from 'express';
import { connectEitherEra, DualEraTransport, needsNewServer } from './mcp-compat.js';
import { createServer } from './server.js';

// mcp-v2-ignore(session-state): 2025 clients keep their sessions
const transports = new Map<string, NodeStreamableHTTPServerTransport>();

const app = express();
app.use(express.json());

app.all('/mcp', async (req, res) => {
  const sessionId = req.header('mcp-session-id');
  const resumed = sessionId && transports.get(sessionId);
  if (resumed) {
    await resumed.handleRequest(req, res, req.body);
  } else if (needsNewServer(req.body)) {
    const transport: NodeStreamableHTTPServerTransport = new DualEraTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void transports.set(id, transport),
    });
    await connectEitherEra(createServer(), transport);
    await transport.handleRequest(req, res, req.body);
  } else {
    res.status(400).end();
  }
});

app.listen(Number(process.env.PORT), '127.0.0.1');
