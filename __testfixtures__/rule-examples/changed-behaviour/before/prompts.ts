import type { Client } from '@modelcontextprotocol/sdk/client/index.js';

export async function promptNames(client: Client): Promise<string[]> {
  // #region
  try {
    return (await client.listPrompts()).prompts.map(({ name }) => name);
  } catch (error) {
    if (error instanceof Error && error.message.startsWith('MCP error -32601')) return [];
    throw error;
  }
  // #endregion
}
