import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const settings = { isOn: false };

function build(mode: string) {
  const server = new McpServer({ name: 'settings', version: '1.0.0' });
  server.registerTool('show', {}, async () => ({ content: [{ type: 'text', text: JSON.stringify(settings) }] }));
  settings.isOn = !settings.isOn && mode === 'stdio';
  return server;
}

await serveInstance(build('stdio'));
