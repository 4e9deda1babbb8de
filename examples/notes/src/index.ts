import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const notes: string[] = [];
const server = new McpServer({ name: 'notes', version: '1.0.0' });

server.tool('add_note', { text: z.string() }, async ({ text }, extra) => {
  extra.signal.throwIfAborted();
  return { content: [{ type: 'text', text: `Note ${notes.push(text)}` }] };
});

await server.connect(new StdioServerTransport());
