import { McpServer } from '@modelcontextprotocol/server';

export const other = new McpServer({ name: 'other', version: '1.0.0' });
