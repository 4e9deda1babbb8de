import { Client } from '@modelcontextprotocol/client';

const about = { name: 'desk', version: '1.0.0' };

const monitor = new Client(about, { versionNegotiation: { mode: 'auto' } });

export async function isUp() {
  await (monitor.getProtocolEra() === 'modern' ? monitor.discover({ timeout: 500 }) : monitor.ping({ timeout: 500 }));
  return true;
}

const follower = new Client(about);

export async function follow(uri: string) {
  // TODO(mcp-v2/client-era): A 2026-07-28 server sends notifications/tools/list_changed only to a client that asks for it. So this client was left on 2025.
  // Where client.getProtocolEra() is 'modern', ask for these notifications with client.listen(...), then run again with --client-negotiation.
  follower.setNotificationHandler('notifications/tools/list_changed', () => console.error('tools changed'));
  await follower.ping();
  // TODO(mcp-v2/client-era): Sending logging/setLevel throws on a 2026-07-28 connection. So this client was left on 2025.
  // Where client.getProtocolEra() is 'modern', put the level in each request's _meta under LOG_LEVEL_META_KEY, then run again with --client-negotiation.
  await follower.setLoggingLevel('debug');
  // TODO(mcp-v2/client-era): Sending resources/subscribe throws on a 2026-07-28 connection. So this client was left on 2025.
  // Where client.getProtocolEra() is 'modern', ask for these notifications with client.listen(...), then run again with --client-negotiation.
  await follower.subscribeResource({ uri });
  // TODO(mcp-v2/client-era): Sending notifications/roots/list_changed throws on a 2026-07-28 connection. So this client was left on 2025.
  // Do this only where client.getProtocolEra() is 'legacy', then run again with --client-negotiation.
  await follower.sendRootsListChanged();
}
