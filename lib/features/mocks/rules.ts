import { defineRule } from '../../rules/rule';

export const TEST_DOUBLE = defineRule({
  id: 'test-double',
  level: 'todo',
  summary: 'A mock stands in for a part of the SDK that has another shape in v2.',
  step: 'Give the mock the v2 name and arguments, and update what the test expects of it.',
});
