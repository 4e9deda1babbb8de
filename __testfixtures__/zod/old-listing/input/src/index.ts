import { McpServer, type ToolCallback } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
import * as mini from 'zod/mini';

const server = new McpServer({ name: 'atlas', version: '1.0.0' });
const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
const Point = z.tuple([z.number(), z.number()]);
const Route = z.object({ stops: z.array(Point).optional() });

server.registerTool('route', { inputSchema: { from: Point }, outputSchema: { route: Route } }, async ({ from }) => ({
  ...say('found'),
  structuredContent: { route: { stops: [from] } },
}));
server.registerTool('count', { outputSchema: { total: z.number() } }, async () => ({ ...say('1'), structuredContent: { total: 1 } }));

const nameShape = { name: mini.string().check(mini.minLength(2)) };
const shout: ToolCallback<typeof nameShape> = async ({ name }) => say(name.toUpperCase());
server.tool('shout', nameShape, shout);
server.registerTool('double', { inputSchema: mini.object({ n: mini.number() }) }, async ({ n }) => say(String(n * 2)));
server.registerTool('mixed', { inputSchema: z.object({ tags: z.array(mini.string()) }) }, async ({ tags }) => say(tags.join()));

await server.connect(new StdioServerTransport());
