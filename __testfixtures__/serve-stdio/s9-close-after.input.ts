import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const makeApp = () => new McpServer({ name: 'closing', version: '1.0.0' });

const app = makeApp();
await app.connect(new StdioServerTransport());
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => app.close().then(() => process.exit(0)));
}
