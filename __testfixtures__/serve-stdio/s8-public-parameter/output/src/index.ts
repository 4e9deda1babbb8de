import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

export async function overStdio(app: McpServer): Promise<void> {
  await serveInstance(app);
}

if (process.argv.includes('--demo')) await overStdio(new McpServer({ name: 'demo', version: '1.0.0' }));
