import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { McpError } from '@modelcontextprotocol/sdk/types.js';

export async function link(command) {
  const client = new Client({ name: 'link', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command }));
  if (!command) throw new McpError(-32602, 'No command');
  return client;
}
