import { McpServer } from '@modelcontextprotocol/server';
import { record } from 'audit-trail';

export const server = new McpServer({ name: 'door', version: '1.0.0' });

// #region
server.registerTool('open', {}, async ctx => {
  const request = ctx.http?.req;
  record(request && { headers: Object.fromEntries(request.headers) });
  return { content: [{ type: 'text', text: 'Opened' }] };
});
// #endregion
