import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { ServerContext } from '@modelcontextprotocol/server';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

interface Incoming {
  headers: Headers;
}

interface Call {
  mcpReq: {
    /** Ends with the call. */
    signal: AbortSignal;
    id: string | number;
  };

  sessionId?: string;
  http?: {
    authInfo?: { token: string };
    req?: Incoming;
  };
}

interface Definition {
  name: string;
  run(args: unknown, call: Call): string;
}

const agentOf = (incoming?: Incoming) => incoming?.headers.get('user-agent') ?? undefined;
const tokenOf = (ctx?: { mcpReq?: { _meta?: { progressToken?: string | number } } }) => ctx?.mcpReq?._meta?.progressToken;

const idOf = (ctx?: Record<string, unknown>) => (ctx as ServerContext | undefined)?.mcpReq.id;

const catalog: Definition[] = [
  { name: 'agent', run: (_args, call) => `${agentOf(call.http?.req)} ${call.mcpReq.id}` },
];

for (const tool of catalog) {
  server.registerTool(tool.name, { inputSchema }, (args, ctx) => say(tool.run(args, ctx), tokenOf(ctx), idOf(ctx)));
}

// This type only looks like a context, and never gets one.
export const download = (options: { signal: AbortSignal }) => fetch('http://localhost/', { signal: options.signal });
