import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer, isInitializeRequest } from '@modelcontextprotocol/server';
import express from 'express';

// mcp-v2-ignore(session-state): 2025 clients keep their sessions
const transports = new Map<string, NodeStreamableHTTPServerTransport>();

const app = express();
app.use(express.json());

app.post('/mcp', async (req, res) => {
  // #region
  if (!hasValidKey(req)) return res.status(401).end();
  const sessionId = req.header('mcp-session-id');
  const resumed = sessionId && transports.get(sessionId);
  if (resumed) {
    return resumed.handleRequest(req, res, req.body);
  }
  // #endregion
  if (!isInitializeRequest(req.body)) return res.status(400).end();
  const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: id => void transports.set(id, transport),
  });
  await new McpServer({ name: 'vault', version: '1.0.0' }).connect(transport);
  return transport.handleRequest(req, res, req.body);
});

app.listen(Number(process.env.PORT), '127.0.0.1');

function hasValidKey(req: express.Request): boolean {
  const key = req.header('x-api-key');
  return key !== undefined && key === process.env.API_KEY;
}
