import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const makeApp = () => new McpServer({ name: 'closing', version: '1.0.0' });

const handle = serveStdio(makeApp, { onerror: console.error });
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => handle.close().then(() => process.exit(0)));
}
