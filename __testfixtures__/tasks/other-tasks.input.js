import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { TaskQueue } from 'to-do-list';
import { z } from 'zod';

const server = new McpServer({ name: 'demo', version: '1.0.0' }, { capabilities: { experimental: {} } });
const queue = new TaskQueue({ taskStore: new Map() });

server.registerTool('finish', { inputSchema: { taskId: z.string() } }, async ({ taskId }) =>
  queue.request({ method: 'tasks/get', params: { task: taskId } }),
);

export const add = task => new Client({ name: 'demo', version: '1.0.0' }).callTool({ name: 'add', arguments: { task } });
