import { PassThrough } from 'node:stream';
import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { zod4, type Zod4 } from './mcp-compat.js';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
const Point = z.tuple([z.number(), z.number()]);
const Route = z.object({ stops: z.array(Point).optional() });

const nameShape = { name: mini.string().check(mini.minLength(2)) };
const shout: ToolCallback<Zod4<typeof nameShape>> = async ({ name }) => say(name.toUpperCase());

function createServer(): McpServer {
  const server = new McpServer({ name: 'atlas', version: '1.0.0' });

  server.registerTool('route', { inputSchema: z.object({ from: Point }), outputSchema: zod4(z.object({ route: Route })) }, async ({ from }) => ({
    ...say('found'),
    structuredContent: { route: { stops: [from] } },
  }));
  server.registerTool('count', { outputSchema: z.object({ total: z.number() }) }, async () => ({ ...say('1'), structuredContent: { total: 1 } }));

  server.registerTool('shout', { inputSchema: zod4(nameShape) }, shout);
  server.registerTool('double', { inputSchema: zod4(mini.object({ n: mini.number() })) }, async ({ n }) => say(String(n * 2)));
  server.registerTool('mixed', { inputSchema: zod4(z.object({ tags: z.array(mini.string()) })) }, async ({ tags }) => say(tags.join()));

  return server;
}

serveStdio(createServer, {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
