import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'by-hand', version: '1.0.0' }, { capabilities: { resources: { subscribe: true } } });
  let greeting = 'who?';
  server.server.oninitialized = () => {
    greeting = `hello ${server.server.getClientVersion()?.name}`;
  };
  server.server.setRequestHandler('resources/subscribe', () => ({}));
  server.registerTool('edit', {}, () => sleep(50, { content: [{ type: 'text' as const, text: greeting }] }));
  return server;
}
