import { McpServer } from '@modelcontextprotocol/server';
import { setTimeout } from 'node:timers/promises';
import { serveInstance } from './mcp-compat.js';

const server = new McpServer({ name: 'slow', version: '1.0.0' });

async function main(): Promise<void> {
  await serveInstance(server);
}

server.registerTool('early', {}, async () => ({ content: [] }));
void main();
const name = await setTimeout(50, 'late');
server.registerTool(name, {}, async () => ({ content: [] }));
