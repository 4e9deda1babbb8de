import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' });
const inputSchema = z.object({ n: z.number() });
const say = (...values: unknown[]) => ({ content: [{ type: 'text' as const, text: values.join() }] });

server.registerTool('rows', { inputSchema }, async (_args, ctx) => {
  const ids = [{ requestId: 'inner' }].map(extra => extra.requestId);
  {
    const extra = { signal: 'green' };
    ids.push(extra.signal);
  }
  return say(ids, ctx.mcpReq.id);
});
