import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import express from 'express';

let drops = 0;

function build(): McpServer {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => {
    drops++;
    if (!server.server.getClientCapabilities()?.elicitation) return { content: [] };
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
app.post('/mcp', express.json(), async (req, res) => {
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because of client-request at src/looks-first.ts:15.
  // Resolve or waive each TODO named here, then run mcp-v2-transforms again.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT), '127.0.0.1');
