import { defineRule } from '../../rules/rule';

export const CLIENT_NEGOTIATION = defineRule({
  id: 'client-negotiation',
  level: 'note',
  summary: 'A client still speaks only the 2025 protocol.',
  step: 'Run again with --client-negotiation auto to let it use 2026-07-28 where a server offers it.',
});

export const CLIENT_CALL = defineRule({
  id: 'client-call',
  level: 'todo',
  summary: 'Code reads the cursor of a list that v2 fetches whole.',
  step: 'For one page, call client.request({ method, params }), and have test doubles follow.',
  cases: {
    toolPages: {
      when: 'A client that also calls tools',
      step: "For one page, call client.request({ method: 'tools/list', params }), and give callTool each toolDefinition so that it still checks results.",
    },
  },
});

export const CLIENT_ERA = defineRule({
  id: 'client-era',
  level: 'todo',
  summary: 'A client that is to negotiate uses something that 2026-07-28 does not have.',
  step: "Do this only where client.getProtocolEra() is 'legacy', then run again with --client-negotiation.",
  cases: {
    listen: {
      when: 'A subscription, or a handler of change notifications',
      step: "Where client.getProtocolEra() is 'modern', ask for these notifications with client.listen(...), then run again with --client-negotiation.",
    },
    logging: {
      when: 'Log messages',
      step: "Where client.getProtocolEra() is 'modern', put the level in each request's _meta under LOG_LEVEL_META_KEY, then run again with --client-negotiation.",
    },
  },
});

export const STRICTER_CLIENT = defineRule({
  id: 'stricter-client',
  level: 'todo',
  lasting: true,
  summary: 'Client code was rewritten, and no longer takes all that it took in v1.',
  step: "If servers send results that the protocol does not allow, call client.request({ method: 'tools/call', params }, schema). Then delete this TODO.",
  cases: {
    http: {
      when: 'A test for `StreamableHTTPError`',
      step: 'If these belong here too, test for them as well. Then delete this TODO.',
    },
  },
});

export const CLIENT_PEER = defineRule({
  id: 'client-peer',
  level: 'note',
  summary: 'A client behaves differently with certain servers.',
  step: 'Try it against the servers that it is used with.',
});
