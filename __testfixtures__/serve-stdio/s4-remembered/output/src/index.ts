import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

export let current: McpServer | undefined;

function remember(app: McpServer): void {
  current = app;
}

const app = new McpServer({ name: 'remembered', version: '1.0.0' });
remember(app);
await serveInstance(app);
