import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { type Implementation, CLIENT_INFO_META_KEY, type ClientCapabilities, CLIENT_CAPABILITIES_META_KEY, type ServerContext } from '@modelcontextprotocol/server';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: JSON.stringify(value) }] });

server.registerTool('bare', {}, async (ctx) => say(((ctx.mcpReq.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion())?.name ?? 'unknown'));
server.registerTool('skips_arguments', { inputSchema }, async (_args, ctx) => say((ctx.mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY] ?? server.server.getClientCapabilities()));
server.registerTool('name_taken', { inputSchema }, async (args, context) =>
  say([args.n].map(ctx => [ctx, (context.mcpReq.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion()])),
);
server.registerTool('has_context', { inputSchema }, async (_args, ctx) => say((ctx.mcpReq.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion()));

async function named(_args: unknown, ctx: ServerContext) {
  return say((ctx.mcpReq.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion());
}
server.registerTool('named', { inputSchema }, named);
