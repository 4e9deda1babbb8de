import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

const shape = { id: z.string() } satisfies z.ZodRawShape;
const find = ({ id }: z.output<z.ZodObject<typeof shape>>) => ({ content: [{ type: 'text' as const, text: id }] });

server.registerTool('find', { inputSchema: z.object(shape) }, find);
