import type { Client } from '@modelcontextprotocol/client';
import { ResultSchema } from '@modelcontextprotocol/core';

export const toolsOf = async (client: Client) => (await client.listTools()).tools;

// #region
export const chart = (client: Client) =>
  client.request({ method: 'tools/call', params: { name: 'chart' } }, ResultSchema);
// #endregion
