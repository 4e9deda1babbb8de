import { ProtocolError, ProtocolErrorCode, type Client } from '@modelcontextprotocol/client';

export async function promptNames(client: Client): Promise<string[]> {
  // #region
  try {
    return (await client.listPrompts()).prompts.map(({ name }) => name);
  } catch (error) {
    if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return [];
    throw error;
  }
  // #endregion
}
