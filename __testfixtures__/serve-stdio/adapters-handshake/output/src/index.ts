import { realpath } from 'node:fs/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { adapt, followRoots, initializeOnFirstRequest, rememberClient, serveInstance } from './mcp-compat.js';

let allowed = ['everything'];
let starts = 0;
const server = new McpServer({ name: 'folders', version: '1.0.0' });

async function loadRoots(): Promise<void> {
  const { roots } = await server.server.listRoots();
  await realpath('.');
  allowed = roots.map(root => root.uri);
}

server.registerTool('allowed', {}, () => ({ content: [{ type: 'text', text: `${allowed.join()} ${starts}` }] }));
server.server.setNotificationHandler('notifications/roots/list_changed', () => loadRoots());
server.server.oninitialized = async () => {
  starts++;
  server.registerTool(`for-${server.server.getClientVersion()?.name}`, {}, () => ({ content: [] }));
  if (server.server.getClientCapabilities()?.roots) await loadRoots();
};

await serveInstance(adapt(server, followRoots, initializeOnFirstRequest, rememberClient));
