import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { declaresTasksExtension } from '@modelcontextprotocol/server/ext/tasks';

export function addTool(server: McpServer, run: ToolCallback) {
  server.registerTool('run', {}, ctx => (declaresTasksExtension(ctx) ? { content: [] } : run(ctx)));
}
