import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport, toNodeHandler, toWebRequest } from '@modelcontextprotocol/node';
import { McpServer, createMcpHandler, isInitializeRequest, isLegacyRequest } from '@modelcontextprotocol/server';
import express from 'express';

// mcp-v2-ignore(session-state): 2025 clients keep their sessions
const transports = new Map<string, NodeStreamableHTTPServerTransport>();

// #region
function createServer(): McpServer {
  const server = new McpServer(
    { name: 'board', version: '1.0.0' },
    { capabilities: { resources: { listChanged: true } } },
  );
  server.registerTool('publish', {}, async () => {
    server.sendResourceListChanged();
    handler.notify.resourcesChanged();
    return { content: [{ type: 'text', text: 'Published' }] };
  });
  return server;
}

const handler = createMcpHandler(createServer, { legacy: 'reject' });
// #endregion

const app = express();
app.use(express.json());

// #region
// After your auth and Host checks, and before the session route.
app.post('/mcp', async (req, res, next) => {
  if (await isLegacyRequest(await toWebRequest(req, req.body), req.body)) return next();
  await toNodeHandler(handler)(req, res, req.body);
});
// #endregion

app.all('/mcp', async (req, res) => {
  const sessionId = req.header('mcp-session-id');
  const resumed = sessionId && transports.get(sessionId);
  if (resumed) {
    await resumed.handleRequest(req, res, req.body);
  } else if (isInitializeRequest(req.body)) {
    const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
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
