import { Client } from '@modelcontextprotocol/client';

export const client = new Client({ name: 'watcher', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });

// #region
export async function watch(uri: string) {
  if (client.getProtocolEra() === 'modern') await client.listen({ resourceSubscriptions: [uri] });
  else await client.subscribeResource({ uri });
}
// #endregion
