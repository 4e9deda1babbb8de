import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'hooked', version: '1.0.0' });
let messages = 0;
app.registerTool('messages', {}, async () => ({ content: [{ type: 'text', text: String(messages) }] }));

// The SDK drops the replies in flight when its input ends, so this input never does.
const pipe = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
pipe.onmessage = () => messages++;
await serveInstance(app, pipe);
