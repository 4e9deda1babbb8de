import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { setTimeout } from 'node:timers/promises';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

const app = new McpServer({ name: 'relay', version: '1.0.0' });
app.registerTool('ping', {}, async () => say('pong'));

async function openLinks(): Promise<string[]> {
  console.error('opening links');
  return setTimeout(1, ['north', 'south']);
}

async function boot(): Promise<void> {
  const links = await openLinks();
  // Needs the links.
  app.registerTool('links', {}, async () => say(links.join()));
  process.on('SIGHUP', () => links.pop());
  await app.connect(new StdioServerTransport());
}

await boot();
