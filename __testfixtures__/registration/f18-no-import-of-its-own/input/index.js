import { addTools } from './tools.js';

const sdk = await import('@modelcontextprotocol/sdk/server/mcp.js');
export const app = new sdk.McpServer({ name: 'a', version: '1' });
addTools({ target: app });
