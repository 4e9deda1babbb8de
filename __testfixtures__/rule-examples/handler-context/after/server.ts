import { McpServer } from '@modelcontextprotocol/server';

export const server = new McpServer({ name: 'echo', version: '1.0.0' });

// #region
server.registerTool('whoami', {}, async ctx => {
  const caller = { requestId: ctx.mcpReq.id !== undefined, authInfo: ctx.http?.authInfo !== undefined };
  return { content: [{ type: 'text', text: JSON.stringify(caller) }] };
});
// #endregion
