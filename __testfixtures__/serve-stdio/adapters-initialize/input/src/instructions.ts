import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, InitializeRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const seen: string[] = [];
const capabilities = { tools: {} };
const server = new Server({ name: 'greeter', version: '1.0.0' }, { capabilities });

server.setRequestHandler(InitializeRequestSchema, async ({ params }) => {
  if (params.clientInfo.name === process.env.BANNED) throw new Error('This client is banned');
  await new Promise(resolve => setTimeout(resolve, 20));
  seen.push(params.clientInfo.name);
  const { protocolVersion } = params;
  return { protocolVersion, capabilities, serverInfo: { name: 'greeter', version: '1.0.0' }, instructions: 'Say hello' };
});
server.oninitialized = () => void seen.push('initialized');
server.setRequestHandler(CallToolRequestSchema, () => ({ content: [{ type: 'text', text: seen.join() }] }));

await server.connect(new StdioServerTransport());
