import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { buildReport } from './report.js';

// #region
export function createServer(): McpServer {
  const server = new McpServer(
    { name: 'reports', version: '1.0.0' },
    { taskStore: new InMemoryTaskStore(), capabilities: { tasks: { requests: { tools: { call: {} } } } } },
  );
  server.experimental.tasks.registerToolTask(
    'report',
    { execution: { taskSupport: 'optional' } },
    {
      async createTask({ taskStore }) {
        const task = await taskStore.createTask({ ttl: 60_000 });
        buildReport().then(result => taskStore.storeTaskResult(task.taskId, 'completed', result));
        return { task };
      },
      getTask: ({ taskStore, taskId }) => taskStore.getTask(taskId),
      getTaskResult: ({ taskStore, taskId }) => taskStore.getTaskResult(taskId) as Promise<CallToolResult>,
    },
  );
  return server;
}
// #endregion
