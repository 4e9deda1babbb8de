import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const key = process.env.API_KEY;
if (!key) {
  console.error('API_KEY is not set');
  process.exit(1);
}

const createServer = (): McpServer => {
  const server = new McpServer({ name: 'weather', version: '1.0.0' });

  server.registerTool('key', {}, async () => ({ content: [{ type: 'text', text: key.slice(0, 2) }] }));

  return server;
};

serveStdio(createServer, { onerror: console.error });
