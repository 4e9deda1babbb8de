import { defineRule } from '../../rules/rule';

export const CORS_HEADERS = defineRule({
  id: 'cors-headers',
  level: 'todo',
  summary: 'A list of allowed CORS headers could not be extended, so browsers may refuse to send 2026-07-28 requests.',
  step: 'Add them to the list, or waive this TODO if they are added where the list comes from.',
});

export const EDITED_HELPER = defineRule({
  id: 'edited-helper',
  level: 'note',
  summary: 'An edited export of the mcp-compat file stays as it is, and so misses later fixes.',
  step: "To get this release's version, delete it and its private functions, run again, and redo your edit.",
});
