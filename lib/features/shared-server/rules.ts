import { defineRule } from '../../rules/rule';

export const SHARED_SERVER = defineRule({
  id: 'shared-server',
  level: 'todo',
  summary: 'One server instance answers many HTTP connections, and v2 refuses a second one while the first is open.',
  step: 'Build the server in a function, and call that function for each connection.',
});
