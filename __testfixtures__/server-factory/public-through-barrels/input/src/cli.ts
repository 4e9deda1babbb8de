import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { createApp } from './web/app.js';

createApp(new McpServer({ name: 'demo', version: '1.0.0' })).listen(3000);
