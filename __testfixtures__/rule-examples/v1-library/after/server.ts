import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { instrument } from 'mcp-metrics';

// #region
export const server = new McpServer({ name: 'shop', version: '1.0.0' });
// mcp-v2-ignore(v1-library): it only sets onerror, which v2 still has
instrument(server);
// #endregion
