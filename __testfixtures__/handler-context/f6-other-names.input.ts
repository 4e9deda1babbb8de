import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('a', { inputSchema }, async (_args, ctx) => say(ctx.requestId));
server.registerTool('b', { inputSchema }, async (_args, context) => say(context.authInfo?.clientId));
server.registerTool('c', { inputSchema }, async (_args, _extra) => say(_extra.requestId));
server.registerTool('d', { inputSchema: z.object({ signal: z.string() }) }, async extra => say(extra.signal));
