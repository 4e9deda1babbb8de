import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, GetTaskRequestSchema } from '@modelcontextprotocol/sdk/types.js';

// TODO(mcp-v2/tasks): InMemoryTaskStore belongs to the experimental Tasks API, which v2 does not have. It is used by the tools render, slow.
// Make one TasksExtension(store) from @modelcontextprotocol/server/ext/tasks outside the factory, and pass { extensions: [tasks] } to the server in place of this.
const store = new InMemoryTaskStore();
// TODO(mcp-v2/tasks): The tasks capability belongs to the experimental Tasks API, which v2 does not have. It is used by the tools render, slow.
// Make one TasksExtension(store) from @modelcontextprotocol/server/ext/tasks outside the factory, and pass { extensions: [tasks] } to the server in place of this.
const options = { capabilities: { tasks: { list: {} } }, taskStore: store };
const server = new McpServer({ name: 'demo', version: '1.0.0' }, options);

// TODO(mcp-v2/tasks): experimental.tasks belongs to the experimental Tasks API, which v2 does not have. It is used by the tool render.
// Register a plain tool. If declaresTasksExtension(ctx), return tasks.create(ctx) and finish with store.handle(taskId).complete(result), and otherwise answer inline.
server.experimental.tasks.registerToolTask(
  'render',
  { execution: { taskSupport: 'required' } },
  {
    async createTask(extra) {
      return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
    },
  },
);

// TODO(mcp-v2/tasks): execution.taskSupport belongs to the experimental Tasks API, which v2 does not have. It is used by the tool slow.
// Register a plain tool. If declaresTasksExtension(ctx), return tasks.create(ctx) and finish with store.handle(taskId).complete(result), and otherwise answer inline.
export const tools = [
  { name: 'slow', execution: { taskSupport: 'optional' } },
  { name: 'quick', execution: { taskSupport: 'forbidden' } },
];

// TODO(mcp-v2/tasks): GetTaskRequestSchema belongs to the experimental Tasks API, which v2 does not have.
// Delete this handler. TasksExtension from @modelcontextprotocol/server/ext/tasks answers for the tasks in its store.
server.server.setRequestHandler(GetTaskRequestSchema, async request => store.getTask(request.params.taskId));
server.server.setRequestHandler(CallToolRequestSchema, async (request, extra) => {
  // TODO(mcp-v2/tasks): The tasks capability belongs to the experimental Tasks API, which v2 does not have.
  // Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
  const canPoll = server.server.getClientCapabilities()?.tasks !== undefined;
  // TODO(mcp-v2/tasks): The task parameter belongs to the experimental Tasks API, which v2 does not have.
  // Register a plain tool. If declaresTasksExtension(ctx), return tasks.create(ctx) and finish with store.handle(taskId).complete(result), and otherwise answer inline.
  if (!request.params.task) return { content: [], canPoll };
  // TODO(mcp-v2/tasks): The context's taskStore belongs to the experimental Tasks API, which v2 does not have.
  // Register a plain tool. If declaresTasksExtension(ctx), return tasks.create(ctx) and finish with store.handle(taskId).complete(result), and otherwise answer inline.
  return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
});
