import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';

const about = { name: 'desk', version: '1.0.0' };

const monitor = new Client(about);

export async function isUp() {
  await monitor.ping({ timeout: 500 });
  return true;
}

const follower = new Client(about);

export async function follow(uri: string) {
  follower.setNotificationHandler(ToolListChangedNotificationSchema, () => console.error('tools changed'));
  await follower.ping();
  await follower.setLoggingLevel('debug');
  await follower.subscribeResource({ uri });
  await follower.sendRootsListChanged();
}
