import { defineRule } from '../../rules/rule';

export const SESSION_STATE = defineRule({
  id: 'session-state',
  level: 'todo',
  summary: 'Something is kept per session, and 2026-07-28 has no sessions.',
  step: 'Return an id for this state from one tool and take it as an argument in the others.',
  cases: {
    map: {
      when: 'A map of transports by session',
      step: 'Keep it while you serve 2025 clients and waive this TODO, or delete it along with the session routes.',
    },
  },
});

export const SESSION_GUARD = defineRule({
  id: 'session-guard',
  level: 'todo',
  summary: 'A check runs only when a session opens, or only when one resumes. A 2026-07-28 request would skip it.',
  step: 'Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.',
});
