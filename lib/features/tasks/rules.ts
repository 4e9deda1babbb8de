import { defineRule } from '../../rules/rule';

export const TASKS = defineRule({
  id: 'tasks',
  level: 'todo',
  summary: 'The experimental Tasks API is used. v2 does not have it, in either era.',
  step: 'Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.',
});
