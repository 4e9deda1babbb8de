import { defineRule } from '../../rules/rule';

export const SESSION_STATE = defineRule({
  id: 'session-state',
  level: 'todo',
  summary: 'Something is kept per session, and 2026-07-28 has no sessions.',
  step: 'Return an id for this state from one tool and take it as an argument in the others.',
  cases: {
    once: {
      when: 'Work that is done when a session opens or closes',
      step: 'Move it to start-up or cache it by user, or waive this TODO if it is harmless for each request.',
    },
    report: {
      when: 'A report of each new session, which holds no route',
      step: 'Send it from the route too if you need it for 2026-07-28 clients, then waive this TODO.',
    },
    unseen: {
      when: 'Code that is out of sight',
      step: 'Run again once that code can be read, or waive this TODO if it keeps nothing for a session.',
    },
  },
  formerSteps: [
    'Keep it while you serve 2025 clients and waive this TODO, or delete it along with the session routes.',
  ],
});

export const SESSION_GUARD = defineRule({
  id: 'session-guard',
  level: 'todo',
  summary: 'A check runs only when a session opens, or only when one resumes. A 2026-07-28 request would skip it.',
  step: 'Run the check for every request, before the session is looked up, or waive this TODO if it guards nothing.',
});

export const SESSION_MAP = defineRule({
  id: 'session-map',
  level: 'note',
  summary: 'A map of transports by session, which only 2025 clients use.',
  step: 'Nothing is needed. Delete it along with the session routes once you stop serving 2025 clients.',
});
