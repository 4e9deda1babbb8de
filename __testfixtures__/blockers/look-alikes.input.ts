import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const upstream = new Client({ name: 'proxy', version: '1.0.0' });
const chat = { createMessage: (text: string) => text };
const app = new McpServer({ name: 'proxy', version: '1.0.0' });

app.server.oninitialized = () => console.error('a client has come');
app.registerTool('check', {}, async () => {
  await upstream.ping();
  return { content: [{ type: 'text', text: chat.createMessage('up') }] };
});

await app.connect(new StdioServerTransport());
