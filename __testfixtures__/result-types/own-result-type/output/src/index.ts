import {
  Server,
  type CallToolRequest,
  type CallToolResult,
  type ReadResourceResult,
} from '@modelcontextprotocol/server';

type Reply = { content: { type: string; text: string }[]; isError?: boolean };

const about = { name: 'kitchen', version: '1.0.0' };
const reply = (text: string): Reply => ({ content: [{ type: 'text', text }] });
const bake = async (): Promise<Reply> => reply('Baked');

export const few = new Server(about);
few.setRequestHandler('tools/call', async request => {
  if (request.params.name === 'bake') return bake() as Promise<CallToolResult>;
  if (request.params.name === 'boil') return { toolResult: 'Boiled' } as unknown as CallToolResult;
  return reply('Unknown') as CallToolResult;
});
few.setRequestHandler('resources/read', async request => {
  const contents: { uri: string; text?: string; blob?: string }[] = [{ uri: request.params.uri, text: 'Flour' }];
  return { contents } as ReadResourceResult;
});

export const many = new Server(about);
many.setRequestHandler('tools/call', (async request => {
  if (request.params.name === 'bake') return await bake();
  if (request.params.name === 'chop') return reply('Chopped');
  if (request.params.name === 'stir') return reply('Stirred');
  return reply('Unknown');
}) as (request: CallToolRequest) => Promise<CallToolResult>);

async function cook(request: CallToolRequest): Promise<Reply> {
  return reply(request.params.name);
}

export const named = new Server(about);
named.setRequestHandler('tools/call', cook as (request: CallToolRequest) => Promise<CallToolResult>);

abstract class Step {
  abstract run(): Promise<Reply>;
}

export function serve(server: Server, step: Step) {
  server.setRequestHandler('tools/call', () => step.run() as Promise<CallToolResult>);
}
