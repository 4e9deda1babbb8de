import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import OpenAI from 'openai';

function makeApp() {
  const openai = new OpenAI();
  const server = new McpServer({ name: 'models', version: '1.0.0' });
  server.registerTool('models', {}, async () => ({ content: [{ type: 'text', text: String(await openai.models.list()) }] }));
  return server;
}

await makeApp().connect(new StdioServerTransport());
