import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import express from 'express';

let drops = 0;

function build(): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => {
    drops++;
    try {
      // TODO(mcp-v2/client-request): elicitInput sends a request to the client, which 2026-07-28 does not allow.
      // Return inputRequired(...) from the handler, or take the answer as a tool argument.
      const { action } = await server.server.elicitInput({
        message: 'Sure?',
        requestedSchema: { type: 'object', properties: {} },
      });
      return { content: [{ type: 'text', text: action }] };
    } catch {
      return { content: [{ type: 'text', text: 'unasked' }] };
    }
  });
  return server;
}

const app = express();
const handler = toNodeHandler(createMcpHandler(build, { maxSubscriptions: 0, onerror: console.error }));
app.post('/mcp', express.json(), async (req, res) => {
  await handler(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
