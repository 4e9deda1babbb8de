import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { FROZEN, PLAIN, SINGLE, TYPED, WITH_CODE } from './tables.js';

export function list(server: Server, declared: { name: string; inputSchema: object }[]) {
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: PLAIN }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: TYPED }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: FROZEN }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [SINGLE] }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: declared }));
  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const tools = WITH_CODE.map(({ name, inputSchema }) => ({ name, inputSchema }));
    return { tools };
  });
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: [{ name: 'wake', inputSchema: { type: 'object', properties: { at: { type: 'string' } } } }],
  }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: [
      { name: 'wake', inputSchema: { type: 'object', properties: { at: { type: 'string' } } } },
      { name: 'doze', inputSchema: { type: 'object', properties: { minutes: { type: 'number' } } } },
    ],
  }));
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: [{ name: 'wake', inputSchema: z.toJSONSchema(z.object({ at: z.string() })) }],
  }));
}
