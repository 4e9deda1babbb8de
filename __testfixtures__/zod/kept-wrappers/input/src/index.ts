import { McpServer, type ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import { add } from './define.js';
import { lendShape, returnConfig } from './shapes.js';
import { addTable } from './table.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

const lend: ToolCallback<typeof lendShape> = async ({ id, days }) => say([id.length, days + 1]);

server.tool('lend', lendShape, lend);
server.tool('count', {}, async () => say(0));
server.registerTool('return', returnConfig, async ({ id }) => say(id.length));
add(server, { name: 'renew', shape: lendShape, run: async ({ days }) => say(days + 1) });
addTable(server);
