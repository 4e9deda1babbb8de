import { defineRule } from '../../rules/rule';

export const REMOVED_API = defineRule({
  id: 'removed-api',
  level: 'todo',
  summary: 'A v1 export or member has no home in the v2 packages.',
  step: 'Replace it, then run mcp-v2-transforms again to drop the v1 package.',
});

export const V1_LIBRARY = defineRule({
  id: 'v1-library',
  level: 'todo',
  summary: 'A library takes or makes a v1 server or client, so the code around it stays on v1.',
  step: 'Upgrade the library to a release on v2, or waive this TODO if it accepts v2, then run again.',
});
