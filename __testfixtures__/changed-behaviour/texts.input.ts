import type { Client } from '@modelcontextprotocol/client';

const CODE_IN_TEXT = /^MCP error (-?\d+):/;

export async function explain(client: Client) {
  try {
    await client.ping();
  } catch (error) {
    const { message } = error as Error;
    console.error('MCP error:', message);
    if (message.startsWith('MCP error -32601')) return 'old';
    if (message.includes('-32602')) return 'invalid';
    if (/Resource .* not found/.test(message)) return 'missing';
    return CODE_IN_TEXT.exec(message)?.[1] ?? message.replace(/^MCP error -?\d+: /, '');
  }
}
