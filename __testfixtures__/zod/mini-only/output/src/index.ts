import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import * as z from 'zod/mini';
import { zod4, type Zod4 } from './mcp-compat.js';

export const server = new McpServer({ name: 'atlas', version: '1.0.0' });

const shape = { name: z.string() };
const shout: ToolCallback<Zod4<typeof shape>> = async ({ name }) => ({ content: [{ type: 'text', text: name.toUpperCase() }] });

server.registerTool('shout', { inputSchema: zod4(shape) }, shout);
server.registerPrompt('greet', { argsSchema: zod4(shape) }, ({ name }) => ({ messages: [{ role: 'user', content: { type: 'text', text: name } }] }));
