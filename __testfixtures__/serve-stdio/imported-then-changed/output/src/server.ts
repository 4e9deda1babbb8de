import { McpServer } from '@modelcontextprotocol/server';

export const names = ['ping'];

export const server = new McpServer({ name: 'depot', version: '1.0.0' });
for (const name of names) server.registerTool(name, {}, () => ({ content: [] }));
