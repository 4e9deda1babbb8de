import { Client } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';

const about = { name: 'agent', version: '1.0.0' };
const server = new McpServer(about);
const [client, upstream] = [new Client(about), new Client(about)];

const weigh = server.registerTool('weigh', {}, () => ({ content: [] }));
server.registerTool('relay', {}, async () => {
  const { isError } = await upstream.callTool({ name: process.env.TOOL });
  return { content: [], isError };
});

export async function step(choice) {
  // TODO(mcp-v2/changed-behaviour): v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.
  // Catch the ProtocolError whose code is -32602, and treat it as you treat isError.
  return (await client.callTool({ name: choice.tool })).isError;
}

export async function known() {
  return (await client.callTool({ name: 'weigh' })).isError;
}

export async function switchedOff() {
  weigh.disable();
  // TODO(mcp-v2/changed-behaviour): v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.
  // Expect the call to reject with a ProtocolError whose code is -32602.
  return (await client.callTool({ name: 'weigh' })).isError;
}
