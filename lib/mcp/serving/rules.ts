import { defineRule } from '../../rules/rule';

export const HELD_AT_2025 = defineRule({
  id: 'held-at-2025',
  level: 'todo',
  summary: 'A serving site was left on the 2025 protocol, because 2026-07-28 would not work there.',
  step: 'Resolve or waive each TODO named here, then run mcp-v2-transforms again.',
  cases: {
    shape: {
      when: 'The shape of the serving code is in the way',
      step: 'Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.',
    },
    both: {
      when: 'Both its shape and other TODOs are in the way',
      step: 'Change that, resolve or waive each TODO named here, then run mcp-v2-transforms again.',
    },
    alone: {
      when: 'The run saw only a part of the project',
      step: 'Run `npx mcp-v2-transforms` on the whole project, which can see and write other files.',
    },
  },
});

export const HANDSHAKE = defineRule({
  id: 'handshake',
  level: 'todo',
  summary: 'Work depends on the initialize handshake, which a 2026-07-28 client never sends.',
  step: 'Move the work to start-up, or into the handlers that need it.',
});

export const CLIENT_IDENTITY = defineRule({
  id: 'client-identity',
  level: 'todo',
  summary: "The client's name, version or capabilities are read from the handshake.",
  step: 'Read it in a handler: from ctx.mcpReq.envelope, or from the old getter if there is no envelope.',
});
