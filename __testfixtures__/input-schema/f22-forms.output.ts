import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

const fields = { id: z.string() };
const Book = z.object({ title: z.string() });
const Loan = Book.extend({ days: z.number() });
const Exact = Book.strict();
const Described = Book.describe('A book');
const Shelf = z.object({ first: Exact });
const inputSchema = { isbn: z.string() };

server.registerTool(
  'inline',
  { inputSchema: z.object({ id: z.string() }), outputSchema: z.object({ ok: z.boolean() }) },
  say,
);
server.registerTool('constant', { inputSchema: z.object(fields) }, say);
server.registerTool('shorthand', { inputSchema: z.object(inputSchema) }, say);
server.registerTool('spread', { inputSchema: z.object({ ...Book.shape, ...fields }) }, say);
server.registerTool('empty', { inputSchema: z.object({}) }, say);
server.registerTool('schema', { inputSchema: Book }, say);
server.registerTool('plain', { inputSchema: Loan }, say);
server.registerTool('strict', { inputSchema: z.object(Exact.shape) }, say);
server.registerTool('described', { inputSchema: z.object(Described.shape) }, say);
server.registerTool('nested', { inputSchema: z.object(Shelf.shape.first.shape) }, say);
server.registerPrompt('review', { argsSchema: z.object({ title: z.string() }) }, () => ({ messages: [] }));

const tool = server.registerTool('later', { inputSchema: process.env.WIDE ? Loan : z.object(fields) }, say);
tool.update({ paramsSchema: z.object({ id: z.number() }) });

export const form = { inputSchema: { id: z.string() } };
