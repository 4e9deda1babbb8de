import type { Client } from '@modelcontextprotocol/client';

// TODO(mcp-v2/changed-behaviour): v2 does not put `MCP error <code>:` in front of error messages.
// Match on the error's class and code instead of its text.
const CODE_IN_TEXT = /^MCP error (-?\d+):/;

export async function explain(client: Client) {
  try {
    await client.ping();
  } catch (error) {
    const { message } = error as Error;
    console.error('MCP error:', message);
    // TODO(mcp-v2/changed-behaviour): v2 does not put `MCP error <code>:` in front of error messages.
    // Match on the error's class and code instead of its text.
    if (message.startsWith('MCP error -32601')) return 'old';
    // TODO(mcp-v2/changed-behaviour): v2 does not put the code into error messages.
    // Match on the error's class and code instead of its text.
    if (message.includes('-32602')) return 'invalid';
    // TODO(mcp-v2/changed-behaviour): v2 words this as `Resource not found: <uri>`.
    // Match on the error's class and code instead of its text.
    if (/Resource .* not found/.test(message)) return 'missing';
    return CODE_IN_TEXT.exec(message)?.[1] ?? message.replace(/^MCP error -?\d+: /, '');
  }
}
