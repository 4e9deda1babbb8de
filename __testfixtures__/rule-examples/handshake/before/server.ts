import { readFile } from 'node:fs/promises';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

// #region
let motto = '';

export function createServer(): McpServer {
  const server = new McpServer({ name: 'motto', version: '1.0.0' });
  server.server.oninitialized = async () => {
    motto = await readFile('motto.txt', 'utf8');
  };
  server.registerTool('motto', {}, async () => ({ content: [{ type: 'text', text: motto }] }));
  return server;
}
// #endregion
