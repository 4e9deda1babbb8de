import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import * as types from '@modelcontextprotocol/sdk/types.js';

const client = new Client({ name: 'demo', version: '1.0.0' });

export async function render(taskId) {
  // TODO(mcp-v2/tasks): experimental.tasks belongs to the experimental Tasks API, which v2 does not have. It is used by the tool render.
  // Call client.callTool and wait for the result, with a timeout that is long enough.
  for await (const message of client.experimental.tasks.callToolStream({ name: 'render' })) {
    console.error(message);
  }
  // TODO(mcp-v2/tasks): The task parameter belongs to the experimental Tasks API, which v2 does not have. It is used by the tool render.
  // Call client.callTool and wait for the result, with a timeout that is long enough.
  await client.callTool({ name: 'render', task: { ttl: 1000 } });
  // TODO(mcp-v2/tasks): tasks/cancel belongs to the experimental Tasks API, which v2 does not have.
  // Call client.callTool and wait for the result, with a timeout that is long enough.
  await client.request({ method: 'tasks/cancel', params: { taskId } }, types.ResultSchema);
  // TODO(mcp-v2/tasks): TaskSchema belongs to the experimental Tasks API, which v2 does not have.
  // Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
  return types.TaskSchema.parse({ taskId });
}
