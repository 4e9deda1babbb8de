import { Client } from '@modelcontextprotocol/client';

const agent = new Client(
  { name: 'agent', version: '1.0.0' },
  { capabilities: {}, listMaxPages: 0, logger: { warn: console.warn } },
);

export async function runAll() {
  let cursor: string | undefined;
  do {
    const page = await agent.listTools({ cursor });
    for (const { name } of page.tools) await agent.callTool({ name });
    cursor = page.nextCursor;
  } while (cursor);
}

export async function isLong() {
  // TODO(mcp-v2/client-call): Without a cursor, listTools() now gives every page at once, and no nextCursor.
  // For one page, call client.request({ method: 'tools/list', params }), and give callTool each toolDefinition so that it still checks results.
  const { nextCursor } = await agent.listTools();
  return nextCursor !== undefined;
}

export const prompts = async () => (await agent.listPrompts()).prompts;
