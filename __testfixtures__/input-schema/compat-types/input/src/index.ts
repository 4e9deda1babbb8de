import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { ShapeOutput, ZodRawShapeCompat } from '@modelcontextprotocol/sdk/server/zod-compat.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

const shape = { id: z.string() } satisfies ZodRawShapeCompat;
const find = ({ id }: ShapeOutput<typeof shape>) => ({ content: [{ type: 'text' as const, text: id }] });

server.registerTool('find', { inputSchema: shape }, find);
