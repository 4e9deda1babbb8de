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
  return (await client.callTool({ name: choice.tool })).isError;
}

export async function known() {
  return (await client.callTool({ name: 'weigh' })).isError;
}

export async function switchedOff() {
  weigh.disable();
  return (await client.callTool({ name: 'weigh' })).isError;
}
