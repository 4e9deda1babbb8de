import { McpServer } from '@modelcontextprotocol/server';
import { overHttp, overStdio } from './serve.js';

function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  server.registerTool('ask', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));
  return server;
}

if (process.env.PORT) overHttp(build);
else await overStdio(build);
