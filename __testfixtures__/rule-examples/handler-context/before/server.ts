import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

export const server = new McpServer({ name: 'echo', version: '1.0.0' });

// #region
server.registerTool('whoami', {}, async extra => {
  const fields = ['requestId', 'authInfo'] as const;
  const caller = Object.fromEntries(fields.map(field => [field, extra[field] !== undefined]));
  return { content: [{ type: 'text', text: JSON.stringify(caller) }] };
});
// #endregion
