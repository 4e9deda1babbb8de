import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpError } from '@modelcontextprotocol/sdk/types.js';
import { Code, CODES } from './codes.js';

class NoSuchPage extends McpError {
  constructor(uri: URL) {
    super(Code.NotFound, `No page at ${uri}`);
  }
}

export const server = new McpServer({ name: 'docs', version: '1.0.0' });

server.registerResource('page', 'docs://page', {}, async uri => {
  if (uri.hash) throw new NoSuchPage(uri);
  if (uri.search) throw Object.assign(new Error('No query'), { code: CODES.missing });
  throw new McpError(CODES.busy, 'Busy');
});

server.registerTool('open', {}, async () => {
  throw new McpError(-32002, 'A tool gives a result, which has no code');
});

export const refusal = { jsonrpc: '2.0', id: null, error: { code: -32002, message: 'Written by hand' } };
export const isMissing = (error: McpError) => error.code === Code.NotFound;
