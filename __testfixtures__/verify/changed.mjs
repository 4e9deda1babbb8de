import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'shop', version: '2.0.0' });
  const inputSchema = { a: z.number(), b: z.number().optional(), round: z.boolean().optional() };
  server.registerTool('add', { description: 'Add numbers', inputSchema }, () => ({ content: [{ type: 'text', text: '4' }] }));
  server.registerTool('refund', {}, () => ({ content: [] }));
  server.registerPrompt('greet', { argsSchema: { name: z.string(), tone: z.string() } }, () => ({ messages: [] }));
  return server;
});
