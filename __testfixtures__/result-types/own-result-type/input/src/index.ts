import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ReadResourceRequestSchema, type CallToolRequest } from '@modelcontextprotocol/sdk/types.js';

type Reply = { content: { type: string; text: string }[]; isError?: boolean };

const about = { name: 'kitchen', version: '1.0.0' };
const reply = (text: string): Reply => ({ content: [{ type: 'text', text }] });
const bake = async (): Promise<Reply> => reply('Baked');

export const few = new Server(about);
few.setRequestHandler(CallToolRequestSchema, async request => {
  if (request.params.name === 'bake') return bake();
  if (request.params.name === 'boil') return { toolResult: 'Boiled' };
  return reply('Unknown');
});
few.setRequestHandler(ReadResourceRequestSchema, async request => {
  const contents: { uri: string; text?: string; blob?: string }[] = [{ uri: request.params.uri, text: 'Flour' }];
  return { contents };
});

export const many = new Server(about);
many.setRequestHandler(CallToolRequestSchema, async request => {
  if (request.params.name === 'bake') return await bake();
  if (request.params.name === 'chop') return reply('Chopped');
  if (request.params.name === 'stir') return reply('Stirred');
  return reply('Unknown');
});

async function cook(request: CallToolRequest): Promise<Reply> {
  return reply(request.params.name);
}

export const named = new Server(about);
named.setRequestHandler(CallToolRequestSchema, cook);

abstract class Step {
  abstract run(): Promise<Reply>;
}

export function serve(server: Server, step: Step) {
  server.setRequestHandler(CallToolRequestSchema, () => step.run());
}
