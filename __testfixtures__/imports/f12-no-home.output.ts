import { Client } from '@modelcontextprotocol/client';
// TODO(mcp-v2/removed-api): The v2 packages do not have WebSocketClientTransport, so this still imports v1.
// Replace it, then run mcp-v2-transforms again to drop the v1 package.
import { WebSocketClientTransport } from '@modelcontextprotocol/sdk/client/websocket.js';

await new Client({ name: 'a', version: '1' }).connect(new WebSocketClientTransport(new URL('ws://localhost')));
