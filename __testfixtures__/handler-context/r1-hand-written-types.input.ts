import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

interface Incoming {
  headers: Record<string, string | string[] | undefined>;
}

interface Call {
  /** Ends with the call. */
  signal: AbortSignal;
  requestId: string | number;

  sessionId?: string;
  authInfo?: { token: string };
  requestInfo?: Incoming;
}

interface Definition {
  name: string;
  run(args: unknown, call: Call): string;
}

const agentOf = (incoming?: Incoming) => incoming?.headers['user-agent'];
const tokenOf = (extra?: { _meta?: { progressToken?: string | number } }) => extra?._meta?.progressToken;

const idOf = (extra?: Record<string, unknown>) => extra?.requestId;

const catalog: Definition[] = [
  { name: 'agent', run: (_args, call) => `${agentOf(call.requestInfo)} ${call.requestId}` },
];

for (const tool of catalog) {
  server.registerTool(tool.name, { inputSchema }, (args, extra) => say(tool.run(args, extra), tokenOf(extra), idOf(extra)));
}

// This type only looks like a context, and never gets one.
export const download = (options: { signal: AbortSignal }) => fetch('http://localhost/', { signal: options.signal });
