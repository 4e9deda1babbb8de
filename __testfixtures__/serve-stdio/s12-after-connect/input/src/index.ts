import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'late', version: '1.0.0' }, { capabilities: { logging: {} } });
app.registerTool('early', {}, async () => ({ content: [] }));

await app.connect(new StdioServerTransport());
await app.sendLoggingMessage({ level: 'info', data: 'ready' });
process.on('SIGUSR2', () => app.registerTool('late', {}, async () => ({ content: [] })));
