import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'hooked', version: '1.0.0' });
let messages = 0;
app.registerTool('messages', {}, async () => ({ content: [{ type: 'text', text: String(messages) }] }));

const pipe = new StdioServerTransport();
pipe.onmessage = () => messages++;
await app.connect(pipe);
