// #region
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { WebSocketClientTransport } from '@modelcontextprotocol/sdk/client/websocket.js';

export async function connect(client: Client, host: string): Promise<void> {
  await client.connect(new WebSocketClientTransport(new URL(`wss://${host}/mcp`)));
}
// #endregion
