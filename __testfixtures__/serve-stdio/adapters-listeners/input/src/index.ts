import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { SubscribeRequestSchema, UnsubscribeRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const watched: string[] = [];
const server = new McpServer({ name: 'board', version: '1.0.0' }, { capabilities: { resources: { subscribe: true } } });

server.server.setRequestHandler(SubscribeRequestSchema, ({ params }) => {
  if (params.uri === 'board://payroll') throw new Error('Not for you');
  watched.push(params.uri);
  return {};
});
server.server.setRequestHandler(UnsubscribeRequestSchema, ({ params }) => {
  watched.splice(watched.indexOf(params.uri), 1);
  return {};
});
server.registerTool('edit', {}, async () => {
  await sleep(50);
  for (const uri of ['board://news', 'board://payroll']) await server.server.sendResourceUpdated({ uri });
  return { content: [{ type: 'text', text: watched.join() }] };
});

await server.connect(new StdioServerTransport());
