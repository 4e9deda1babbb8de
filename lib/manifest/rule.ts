import { defineRule } from '../rules/rule';

export const MANIFEST = defineRule({
  id: 'manifest',
  level: 'note',
  summary: 'A change to a package.json, or one that was left out, affects the people who install the package.',
  step: 'Check it before you publish.',
  cases: {
    undeclared: {
      when: 'Code that has no package.json',
      step: 'Declare these packages wherever this project lists its dependencies.',
    },
  },
});
