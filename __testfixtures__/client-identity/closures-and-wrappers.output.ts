import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { type Implementation, CLIENT_INFO_META_KEY, type ServerContext } from '@modelcontextprotocol/server';
import { z } from 'zod';

const inputSchema = z.object({ n: z.number() });
const say = (text = '') => ({ content: [{ type: 'text' as const, text }] });

interface Options {
  callerName: (ctx?: ServerContext) => string | undefined;
}

function addTools(server: McpServer, options: Options) {
  server.registerTool('who', {}, async (ctx) => say(options.callerName(ctx)));
}

function timed<Args extends unknown[], Result>(run: (...args: Args) => Result) {
  return (...args: Args) => {
    console.error(Date.now());
    return run(...args);
  };
}

export function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  addTools(server, { callerName: (ctx?: ServerContext) => ((ctx?.mcpReq?.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion())?.name });
  server.registerTool(
    'version',
    { inputSchema },
    timed(async ({ n }: { n: number }, ctx?: ServerContext) => say(`${n} ${((ctx?.mcpReq?.envelope as Record<string, Implementation> | undefined)?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion())?.version}`)),
  );
  return server;
}
