import { defineRule } from '../../rules/rule';

export const SHARED_SERVER = defineRule({
  id: 'shared-server',
  level: 'todo',
  summary: 'One server instance answers many HTTP connections, and v2 refuses a second one while the first is open.',
  step: 'Build the server in a function, and call that function for each connection.',
  cases: {
    identity: {
      when: "A read of the client's name or capabilities, where stand-ins answer a route without sessions",
      step: 'Give the route sessions, or waive this TODO if the code can do without.',
    },
  },
});
