/** Licensed under the terms in LICENSE. */
import { Server } from '@modelcontextprotocol/sdk/server/index.js';

const server = new Server({ name: 'a', version: '1' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', async () => ({ tools: [] }));
server.setRequestHandler('tools/call', async () => ({ content: [] }));
server.setNotificationHandler('notifications/cancelled', () => {});
