import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

async function search(index: string, { query }: { query: string }, call: any) {
  return { content: [{ type: 'text' as const, text: `${index} ${query} ${call.mcpReq.signal.aborted} ${call.http?.req?.headers.get('host') ?? undefined}` }] };
}

async function whoAmI(prefix: string, { http: { authInfo } = {} }: any) {
  return { content: [{ type: 'text' as const, text: prefix + authInfo?.clientId }] };
}

export const server = new McpServer({ name: 'library', version: '1.0.0' });
server.registerTool('books', { inputSchema: z.object({ query: z.string() }) }, search.bind(null, 'books'));
server.registerTool('me', {}, whoAmI.bind(null, 'You are '));
