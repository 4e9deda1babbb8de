import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';

export const server = new Server({ name: 'shelf', version: '1.0.0' }, { capabilities: { resources: {} } });

server.setRequestHandler('resources/read', async request => {
  try {
    return { contents: [{ uri: request.params.uri, text: await fetchBook() }] };
  } catch (error) {
    if (error instanceof SyntaxError) throw new ProtocolError(-32001 /* RequestTimeout */, 'The library is slow');
    if (error instanceof ProtocolError) throw error;
    throw new ProtocolError(ProtocolErrorCode.InternalError, 'No book');
  }
});

async function fetchBook() {
  return 'Once upon a time';
}

export const REFUSAL = { jsonrpc: '2.0', error: { code: -32000 /* ConnectionClosed */, message: 'Closed' }, id: null };
