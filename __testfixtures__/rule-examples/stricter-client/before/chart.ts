import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ResultSchema } from '@modelcontextprotocol/sdk/types.js';

export const toolsOf = async (client: Client) => (await client.listTools()).tools;

// #region
export const chart = (client: Client) => client.callTool({ name: 'chart' }, ResultSchema);
// #endregion
