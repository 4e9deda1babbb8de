import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { overHttp, overStdio } from './serve.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

const server = build();
if (process.env.PORT) overHttp(server);
else await overStdio(server);
