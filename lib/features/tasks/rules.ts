import { defineRule } from '../../rules/rule';

export const TASKS = defineRule({
  id: 'tasks',
  level: 'todo',
  summary: 'The experimental Tasks API is used. v2 does not have it, in either era.',
  step: 'Rebuild this on TasksExtension from @modelcontextprotocol/server/ext/tasks, or answer inline.',
  cases: {
    setUp: {
      when: 'The store, the options or the capability',
      step: 'Make one TasksExtension(store) from @modelcontextprotocol/server/ext/tasks outside the factory, and pass { extensions: [tasks] } to the server in place of this.',
    },
    tool: {
      when: 'A tool that runs as a task',
      step: 'Register a plain tool. If declaresTasksExtension(ctx), return tasks.create(ctx) and finish with store.handle(taskId).complete(result), and otherwise answer inline.',
    },
    method: {
      when: 'A handler of a task method',
      step: 'Delete this handler. TasksExtension from @modelcontextprotocol/server/ext/tasks answers for the tasks in its store.',
    },
    client: {
      when: 'A client',
      step: 'Call client.callTool and wait for the result, with a timeout that is long enough.',
    },
  },
});
