import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import * as types from '@modelcontextprotocol/sdk/types.js';

const client = new Client({ name: 'demo', version: '1.0.0' });

export async function render(taskId) {
  for await (const message of client.experimental.tasks.callToolStream({ name: 'render' })) {
    console.error(message);
  }
  await client.callTool({ name: 'render', task: { ttl: 1000 } });
  await client.request({ method: 'tasks/cancel', params: { taskId } }, types.ResultSchema);
  return types.TaskSchema.parse({ taskId });
}
