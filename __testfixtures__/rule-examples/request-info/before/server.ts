import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { record } from 'audit-trail';

export const server = new McpServer({ name: 'door', version: '1.0.0' });

// #region
server.registerTool('open', {}, async extra => {
  record(extra.requestInfo);
  return { content: [{ type: 'text', text: 'Opened' }] };
});
// #endregion
