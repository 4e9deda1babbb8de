import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { overStdio } from './stdio.js';

const app = new McpServer({ name: 'passed', version: '1.0.0' });
app.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

await overStdio(app);
