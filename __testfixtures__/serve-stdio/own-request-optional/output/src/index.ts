import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { adaptFactory, refuseOwnRequests } from './mcp-compat.js';

const Text = z.object({ text: z.string() });

function createServer(): McpServer {
  const app = new McpServer({ name: 'editor', version: '1.0.0' });

  async function selection(): Promise<string> {
    try {
      // TODO(mcp-v2/client-request): editor/selection sends a request to the client, which 2026-07-28 does not allow.
      // Return inputRequired(...) from the handler, or take the answer as a tool argument.
      return (await app.server.request({ method: 'editor/selection' }, Text)).text;
    } catch (error) {
      return `no selection (${(error as { code: number }).code})`;
    }
  }

  app.registerTool('selection', {}, async ctx => {
    // TODO(mcp-v2/client-request): editor/theme sends a request to the client, which 2026-07-28 does not allow.
    // Return inputRequired(...) from the handler, or take the answer as a tool argument.
    const theme = await ctx.mcpReq.send({ method: 'editor/theme' } as never, Text).catch(() => ({ text: 'no theme' }));
    return { content: [{ type: 'text', text: `${await selection()}, ${theme.text}` }] };
  });

  return app;
}

serveStdio(adaptFactory(createServer, refuseOwnRequests), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
