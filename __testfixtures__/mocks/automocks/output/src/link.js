import { Client, ProtocolError } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export async function link(command) {
  const client = new Client({ name: 'link', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command }));
  if (!command) throw new ProtocolError(-32602, 'No command');
  return client;
}
