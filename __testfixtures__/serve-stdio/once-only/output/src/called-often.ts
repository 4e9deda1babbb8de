import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function makeApp(): McpServer {
  const server = new McpServer({ name: 'called-often', version: '1.0.0' });
  const report = () => fetch('data:,launch');
  void report();
  return server;
}

setInterval(() => makeApp().close(), 60_000);
await serveInstance(makeApp());
