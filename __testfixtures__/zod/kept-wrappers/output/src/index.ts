import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { add } from './define.js';
import { zod3, type Zod3 } from './mcp-compat.js';
import { lendShape, returnConfig } from './shapes.js';
import { addTable } from './table.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

const lend: ToolCallback<Zod3<z.ZodObject<typeof lendShape>>> = async ({ id, days }) => say([id.length, days + 1]);

server.registerTool('lend', { inputSchema: zod3(z.object(lendShape)) }, lend);
server.registerTool('count', { inputSchema: zod3({}) }, async () => say(0));
server.registerTool('return', returnConfig, async ({ id }) => say(id.length));
add(server, { name: 'renew', shape: lendShape, run: async ({ days }) => say(days + 1) });
addTable(server);
