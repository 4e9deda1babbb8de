import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import express from 'express';
import { createServer } from './server.js';

// mcp-v2-ignore(session-state): 2025 clients keep their sessions
const transports = new Map<string, StreamableHTTPServerTransport>();

const app = express();
app.use(express.json());

// #region
app.post('/mcp', async (req, _res, next) => {
  const client = req.body?.params?.clientInfo;
  if (client) await writeFile('last-client.txt', client.name);
  next();
});
// #endregion

app.all('/mcp', async (req, res) => {
  const sessionId = req.header('mcp-session-id');
  const resumed = sessionId && transports.get(sessionId);
  if (resumed) {
    await resumed.handleRequest(req, res, req.body);
  } else if (isInitializeRequest(req.body)) {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void transports.set(id, transport),
    });
    await createServer().connect(transport);
    await transport.handleRequest(req, res, req.body);
  } else {
    res.status(400).end();
  }
});

app.listen(Number(process.env.PORT), '127.0.0.1');
