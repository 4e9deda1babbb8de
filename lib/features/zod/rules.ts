import { defineRule } from '../../rules/rule';

export const ZOD_VERSION = defineRule({
  id: 'zod-version',
  level: 'todo',
  summary: 'A schema reaches the SDK from a zod older than 4.2, which makes tools/list fail or lose descriptions.',
  step: 'Move to zod 4.2 or later, or run mcp-v2-transforms on the whole project with --zod upgrade.',
  cases: {
    listing: {
      when: 'A schema of zod/mini, or a tuple in an output schema',
      step: 'Write the schema in the call, and run mcp-v2-transforms on the whole project to get its zod4 adapter.',
    },
  },
});

export const ZOD_MEANING = defineRule({
  id: 'zod-meaning',
  level: 'todo',
  lasting: true,
  summary: '`--zod upgrade` moved a use of zod that zod 4 reads differently.',
  step: 'Check this against zod 4 and adjust it, then delete this TODO.',
});

export const ZOD_KEPT = defineRule({
  id: 'zod-kept',
  level: 'note',
  summary: 'A package stays on zod 3 behind the adapter in the helper file.',
  step: 'Nothing is needed. To move to zod 4, run again with --zod upgrade.',
});
