import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, GetTaskRequestSchema } from '@modelcontextprotocol/sdk/types.js';

// TODO(mcp-v2/tasks): InMemoryTaskStore belongs to the experimental Tasks API, which v2 does not have.
// Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
const store = new InMemoryTaskStore();
// TODO(mcp-v2/tasks): The tasks capability belongs to the experimental Tasks API, which v2 does not have.
// Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
const options = { capabilities: { tasks: { list: {} } }, taskStore: store };
const server = new McpServer({ name: 'demo', version: '1.0.0' }, options);

// TODO(mcp-v2/tasks): experimental.tasks belongs to the experimental Tasks API, which v2 does not have.
// Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
server.experimental.tasks.registerToolTask(
  'render',
  { execution: { taskSupport: 'required' } },
  {
    async createTask(extra) {
      return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
    },
  },
);

// TODO(mcp-v2/tasks): execution.taskSupport belongs to the experimental Tasks API, which v2 does not have.
// Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
export const tools = [
  { name: 'slow', execution: { taskSupport: 'optional' } },
  { name: 'quick', execution: { taskSupport: 'forbidden' } },
];

// TODO(mcp-v2/tasks): GetTaskRequestSchema belongs to the experimental Tasks API, which v2 does not have.
// Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
server.server.setRequestHandler(GetTaskRequestSchema, async request => store.getTask(request.params.taskId));
server.server.setRequestHandler(CallToolRequestSchema, async (request, extra) => {
  // TODO(mcp-v2/tasks): The tasks capability belongs to the experimental Tasks API, which v2 does not have.
  // Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
  const canPoll = server.server.getClientCapabilities()?.tasks !== undefined;
  // TODO(mcp-v2/tasks): The task parameter belongs to the experimental Tasks API, which v2 does not have.
  // Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
  if (!request.params.task) return { content: [], canPoll };
  // TODO(mcp-v2/tasks): The context's taskStore belongs to the experimental Tasks API, which v2 does not have.
  // Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.
  return { task: await extra.taskStore.createTask({ ttl: 1000 }) };
});
