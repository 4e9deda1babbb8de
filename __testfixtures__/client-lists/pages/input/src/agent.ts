import { Client } from '@modelcontextprotocol/sdk/client/index.js';

const agent = new Client({ name: 'agent', version: '1.0.0' }, { capabilities: {} });

export async function runAll() {
  let cursor: string | undefined;
  do {
    const page = await agent.listTools({ cursor });
    for (const { name } of page.tools) await agent.callTool({ name });
    cursor = page.nextCursor;
  } while (cursor);
}

export async function isLong() {
  const { nextCursor } = await agent.listTools();
  return nextCursor !== undefined;
}

export const prompts = async () => (await agent.listPrompts()).prompts;
