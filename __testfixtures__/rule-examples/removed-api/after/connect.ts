// #region
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export async function connect(client: Client, host: string): Promise<void> {
  await client.connect(new StreamableHTTPClientTransport(new URL(`https://${host}/mcp`)));
}
// #endregion
