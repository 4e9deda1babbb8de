import { McpServer } from '@modelcontextprotocol/server';
import { listen } from './http.js';

export const build = () => new McpServer({ name: 'demo', version: '1.0.0' });

listen();
