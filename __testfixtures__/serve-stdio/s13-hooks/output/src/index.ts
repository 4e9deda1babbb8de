import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'hooked', version: '1.0.0' });
let messages = 0;
app.registerTool('messages', {}, async () => ({ content: [{ type: 'text', text: String(messages) }] }));

const pipe = new StdioServerTransport();
pipe.onmessage = () => messages++;
await serveInstance(app, pipe);
