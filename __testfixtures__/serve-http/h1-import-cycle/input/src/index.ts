import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { listen } from './http.js';

export const build = () => new McpServer({ name: 'demo', version: '1.0.0' });

listen();
