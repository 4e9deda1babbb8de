import { McpServer, ProtocolErrorCode } from '@modelcontextprotocol/server';
// #region
import { InMemoryTaskStore, TasksExtension, declaresTasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { buildReport } from './report.js';

const store = new InMemoryTaskStore();
const tasks = new TasksExtension(store);

export function createServer(): McpServer {
  const server = new McpServer({ name: 'reports', version: '1.0.0' }, { extensions: [tasks] });
  server.registerTool('report', {}, async ctx => {
    if (!declaresTasksExtension(ctx)) return buildReport();
    const task = await tasks.create(ctx, { ttlMs: 60_000 });
    const handle = store.handle(task.taskId);
    buildReport().then(
      result => handle.complete(result),
      error => handle.fail({ code: ProtocolErrorCode.InternalError, message: String(error) }),
    );
    return task;
  });
  return server;
}
// #endregion
