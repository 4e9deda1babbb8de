import { defineRule } from '../../rules/rule';

export const CLIENT_NEGOTIATION = defineRule({
  id: 'client-negotiation',
  level: 'note',
  summary: 'A client still speaks only the 2025 protocol.',
  step: 'Run again with --client-negotiation auto to let it use 2026-07-28 where a server offers it.',
});
