import { readFile } from 'node:fs/promises';
import { McpServer } from '@modelcontextprotocol/server';

// #region
const motto = await readFile('motto.txt', 'utf8');

export function createServer(): McpServer {
  const server = new McpServer({ name: 'motto', version: '1.0.0' });
  server.registerTool('motto', {}, async () => ({ content: [{ type: 'text', text: motto }] }));
  return server;
}
// #endregion
