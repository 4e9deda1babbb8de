import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { setTimeout as sleep } from 'node:timers/promises';

/** @returns {Promise<McpServer>} What to close. */
export async function start(): Promise<McpServer> {
  const server = new McpServer({ name: 'raced', version: '1.0.0' });
  server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  await Promise.race([server.connect(new StdioServerTransport()), sleep(50)]);
  return server;
}
