import { Server } from '@modelcontextprotocol/server';
import { adapt, initializeOnFirstRequest, serveInstance } from './mcp-compat.js';

const seen: string[] = [];
const capabilities = { tools: {} };
const server = new Server({ name: 'greeter', version: '1.0.0' }, { capabilities });

server.setRequestHandler('initialize', async ({ params }) => {
  if (params.clientInfo.name === process.env.BANNED) throw new Error('This client is banned');
  await new Promise(resolve => setTimeout(resolve, 20));
  seen.push(params.clientInfo.name);
  const { protocolVersion } = params;
  return { protocolVersion, capabilities, serverInfo: { name: 'greeter', version: '1.0.0' }, instructions: 'Say hello' };
});
server.oninitialized = () => void seen.push('initialized');
server.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: seen.join() }] }));

await serveInstance(adapt(server, initializeOnFirstRequest));
