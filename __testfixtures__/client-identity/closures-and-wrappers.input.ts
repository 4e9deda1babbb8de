import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const inputSchema = z.object({ n: z.number() });
const say = (text = '') => ({ content: [{ type: 'text' as const, text }] });

interface Options {
  callerName: () => string | undefined;
}

function addTools(server: McpServer, options: Options) {
  server.registerTool('who', {}, async () => say(options.callerName()));
}

function timed<Args extends unknown[], Result>(run: (...args: Args) => Result) {
  return (...args: Args) => {
    console.error(Date.now());
    return run(...args);
  };
}

export function build() {
  const server = new McpServer({ name: 'demo', version: '1.0.0' });
  addTools(server, { callerName: () => server.server.getClientVersion()?.name });
  server.registerTool(
    'version',
    { inputSchema },
    timed(async ({ n }: { n: number }) => say(`${n} ${server.server.getClientVersion()?.version}`)),
  );
  return server;
}
