import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'late', version: '1.0.0' }, { capabilities: { logging: {} } });
app.registerTool('early', {}, async () => ({ content: [] }));

await serveInstance(app);
await app.sendLoggingMessage({ level: 'info', data: 'ready' });
process.on('SIGUSR2', () => app.registerTool('late', {}, async () => ({ content: [] })));
