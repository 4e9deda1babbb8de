import { addTools } from './tools.js';

const sdk = await import('@modelcontextprotocol/server');
export const app = new sdk.McpServer({ name: 'a', version: '1' });
addTools({ target: app });
