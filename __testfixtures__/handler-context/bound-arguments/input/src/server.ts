import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

async function search(index: string, { query }: { query: string }, call: any) {
  return { content: [{ type: 'text' as const, text: `${index} ${query} ${call.signal.aborted} ${call.requestInfo?.headers.host}` }] };
}

async function whoAmI(prefix: string, { authInfo }: any) {
  return { content: [{ type: 'text' as const, text: prefix + authInfo?.clientId }] };
}

export const server = new McpServer({ name: 'library', version: '1.0.0' });
server.tool('books', { query: z.string() }, search.bind(null, 'books'));
server.tool('me', whoAmI.bind(null, 'You are '));
