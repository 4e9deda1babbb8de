import { PassThrough } from 'node:stream';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adaptFactory, initializeOnFirstRequest, runInitializeHandler } from './mcp-compat.js';

const seen: string[] = [];
const capabilities = { tools: {} };

function createServer(): Server {
  const server = new Server({ name: 'greeter', version: '1.0.0' }, { capabilities });

  server.setRequestHandler('initialize', async ({ params }) => {
    if (params.clientInfo.name === process.env.BANNED) throw new Error('This client is banned');
    await new Promise(resolve => setTimeout(resolve, 20));
    seen.push(params.clientInfo.name);
    const { protocolVersion } = params;
    return { protocolVersion, capabilities, serverInfo: { name: 'greeter', version: '1.0.0' } };
  });
  server.oninitialized = () => void seen.push('initialized');
  server.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: seen.join() }] }));

  return server;
}

serveStdio(adaptFactory(createServer, initializeOnFirstRequest, runInitializeHandler), {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
  onerror: console.error,
});
