import { McpServer, ProtocolError } from '@modelcontextprotocol/server';
import { Code, CODES } from './codes.js';

class NoSuchPage extends ProtocolError {
  constructor(uri: URL) {
    // TODO(mcp-v2/changed-behaviour): v2 sends the error code -32002 as -32602, to every client.
    // Use -32602, as ResourceNotFoundError does, and have clients accept it. If the code means something else here, choose another.
    super(Code.NotFound, `No page at ${uri}`);
  }
}

export const server = new McpServer({ name: 'docs', version: '1.0.0' });

server.registerResource('page', 'docs://page', {}, async uri => {
  if (uri.hash) throw new NoSuchPage(uri);
  // TODO(mcp-v2/changed-behaviour): v2 sends the error code -32002 as -32602, to every client.
  // Use -32602, as ResourceNotFoundError does, and have clients accept it. If the code means something else here, choose another.
  if (uri.search) throw Object.assign(new Error('No query'), { code: CODES.missing });
  throw new ProtocolError(CODES.busy, 'Busy');
});

server.registerTool('open', {}, async () => {
  throw new ProtocolError(-32002, 'A tool gives a result, which has no code');
});

export const refusal = { jsonrpc: '2.0', id: null, error: { code: -32002, message: 'Written by hand' } };
// TODO(mcp-v2/changed-behaviour): v2 sends the error code -32002 as -32602, to every client.
// Use -32602, as ResourceNotFoundError does, and have clients accept it. If the code means something else here, choose another.
export const isMissing = (error: ProtocolError) => error.code === Code.NotFound;
