import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { instrument } from 'mcp-metrics';

// #region
export const server = new McpServer({ name: 'shop', version: '1.0.0' });
instrument(server);
// #endregion
