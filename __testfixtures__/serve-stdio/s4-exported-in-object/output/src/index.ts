import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'bundled', version: '1.0.0' });
export default { app };

await serveInstance(app);
