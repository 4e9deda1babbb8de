import { McpServer } from '@modelcontextprotocol/server';

export const app = new McpServer({ name: 'spread', version: '1.0.0' });
