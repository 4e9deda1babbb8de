import { defineRule } from '../../rules/rule';

export const CLIENT_REQUEST = defineRule({
  id: 'client-request',
  level: 'todo',
  summary: 'The server sends a request to the client, which 2026-07-28 does not allow.',
  step: 'Return inputRequired(...) from the handler, or take the answer as a tool argument.',
  cases: {
    ping: {
      when: 'A ping',
      step: 'Remove the ping, or waive this TODO if a failed one does no harm.',
    },
  },
});

export const SUBSCRIPTIONS = defineRule({
  id: 'subscriptions',
  level: 'todo',
  summary: 'A 2026-07-28 client would no longer get a change notification.',
  step: 'Publish the change with handler.notify on a createMcpHandler that lives as long as the process.',
  cases: {
    subscribe: {
      when: 'A `resources/subscribe` handler',
      step: 'Send every update regardless of this handler, since the SDK filters them for listeners, then waive this TODO.',
    },
  },
});
