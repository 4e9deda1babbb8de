import { Server, type Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { FROZEN, PLAIN, SINGLE, TYPED, WITH_CODE } from './tables.js';

export function list(server: Server, declared: { name: string; inputSchema: object }[]) {
  server.setRequestHandler('tools/list', async () => ({ tools: PLAIN }));
  server.setRequestHandler('tools/list', async () => ({ tools: TYPED }));
  server.setRequestHandler('tools/list', async () => ({ tools: FROZEN as unknown as Tool[] }));
  server.setRequestHandler('tools/list', async () => ({ tools: [SINGLE] as Tool[] }));
  server.setRequestHandler('tools/list', async () => ({ tools: declared as Tool[] }));
  server.setRequestHandler('tools/list', async () => {
    const tools = WITH_CODE.map(({ name, inputSchema }) => ({ name, inputSchema }));
    return { tools: tools as unknown as Tool[] };
  });
  server.setRequestHandler('tools/list', async () => ({
    tools: [{ name: 'wake', inputSchema: { type: 'object', properties: { at: { type: 'string' } } } }],
  }));
  server.setRequestHandler('tools/list', async () => ({
    tools: [
      { name: 'wake', inputSchema: { type: 'object', properties: { at: { type: 'string' } } } },
      { name: 'doze', inputSchema: { type: 'object', properties: { minutes: { type: 'number' } } } },
    ] as Tool[],
  }));
  server.setRequestHandler('tools/list', async () => ({
    tools: [{ name: 'wake', inputSchema: z.toJSONSchema(z.object({ at: z.string() })) }] as Tool[],
  }));
}
