import { Client } from '@modelcontextprotocol/sdk/client/index.js';

export const client = new Client({ name: 'watcher', version: '1.0.0' });

// #region
export async function watch(uri: string) {
  await client.subscribeResource({ uri });
}
// #endregion
