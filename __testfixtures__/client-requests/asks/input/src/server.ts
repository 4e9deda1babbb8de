import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ElicitResultSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { confirm } from './confirm.js';

const say = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });
let dropped = 0;

export function createServer() {
  const server = new McpServer({ name: 'tables', version: '1.0.0' });

  server.tool('book', { day: z.string() }, async ({ day }): Promise<CallToolResult> => {
    if (day === 'Monday') throw new Error('Closed');
    // The size decides the table.
    const reply = await server.server.elicitInput({
      message: `How many on ${day.toUpperCase()}?`,
      requestedSchema: {
        type: 'object',
        properties: { guests: { type: 'number' } }, // children too
        required: ['guests'],
      },
    });
    return say(`${reply.action} ${reply.content?.guests}`);
  });

  server.tool('review', async () => {
    try {
      const { content } = await server.server.createMessage(
        {
          messages: [{ role: 'user', content: { type: 'text', text: 'Review it' } }],
          maxTokens: 50,
        },
        { timeout: 120_000 },
      );
      return say(content.type === 'text' ? content.text : content.type);
    } catch {
      return say('no review');
    }
  });

  server.tool('drop', { table: z.string() }, async ({ table }) => {
    if (!(await confirm(server, `Drop ${table}?`))) return say('kept');
    const isSure = await confirm(server, 'Sure?');
    if (!isSure) return say('kept after all');
    if (!(await confirm(server, 'Sure?'))) return say('kept at last');
    return say(`dropped ${++dropped}`);
  });

  server.prompt('where', async () => {
    const { roots } = await server.server.listRoots();
    return { messages: roots.map(({ uri }) => ({ role: 'user' as const, content: { type: 'text' as const, text: uri } })) };
  });

  server.resource('name', 'user://name', async (uri, extra) => {
    const result = await extra.sendRequest(
      {
        method: 'elicitation/create',
        params: { message: 'Name?', requestedSchema: { type: 'object', properties: { name: { type: 'string' } } } },
      },
      ElicitResultSchema,
    );
    return { contents: [{ uri: uri.href, text: String(result.content?.name) }] };
  });

  return server;
}
