import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, GetTaskRequestSchema } from '@modelcontextprotocol/sdk/types.js';

const store = new InMemoryTaskStore();
const options = { capabilities: { tasks: { list: {} } }, taskStore: store };
const server = new McpServer({ name: 'demo', version: '1.0.0' }, options);

server.experimental.tasks.registerToolTask(
  'render',
  { execution: { taskSupport: 'required' } },
  {
    async createTask(extra) {
      return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
    },
  },
);

export const tools = [
  { name: 'slow', execution: { taskSupport: 'optional' } },
  { name: 'quick', execution: { taskSupport: 'forbidden' } },
];

server.server.setRequestHandler(GetTaskRequestSchema, async request => store.getTask(request.params.taskId));
server.server.setRequestHandler(CallToolRequestSchema, async (request, extra) => {
  const canPoll = server.server.getClientCapabilities()?.tasks !== undefined;
  if (!request.params.task) return { content: [], canPoll };
  return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
});
