import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { setTimeout } from 'node:timers/promises';

const server = new McpServer({ name: 'slow', version: '1.0.0' });

async function main(): Promise<void> {
  await server.connect(new StdioServerTransport());
}

server.registerTool('early', {}, async () => ({ content: [] }));
void main();
const name = await setTimeout(50, 'late');
server.registerTool(name, {}, async () => ({ content: [] }));
