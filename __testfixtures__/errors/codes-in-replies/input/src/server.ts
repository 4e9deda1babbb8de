import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { ErrorCode, McpError, ReadResourceRequestSchema } from '@modelcontextprotocol/sdk/types.js';

export const server = new Server({ name: 'shelf', version: '1.0.0' }, { capabilities: { resources: {} } });

server.setRequestHandler(ReadResourceRequestSchema, async request => {
  try {
    return { contents: [{ uri: request.params.uri, text: await fetchBook() }] };
  } catch (error) {
    if (error instanceof SyntaxError) throw new McpError(ErrorCode.RequestTimeout, 'The library is slow');
    if (error instanceof McpError) throw error;
    throw new McpError(ErrorCode.InternalError, 'No book');
  }
});

async function fetchBook() {
  return 'Once upon a time';
}

export const REFUSAL = { jsonrpc: '2.0', error: { code: ErrorCode.ConnectionClosed, message: 'Closed' }, id: null };
