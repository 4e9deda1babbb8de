import { McpServer, type ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod/mini';

export const server = new McpServer({ name: 'atlas', version: '1.0.0' });

const shape = { name: z.string() };
const shout: ToolCallback<typeof shape> = async ({ name }) => ({ content: [{ type: 'text', text: name.toUpperCase() }] });

server.tool('shout', shape, shout);
server.prompt('greet', shape, ({ name }) => ({ messages: [{ role: 'user', content: { type: 'text', text: name } }] }));
