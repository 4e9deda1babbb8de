import { defineRule } from '../../rules/rule';

export const OFFICIAL_CODEMOD = defineRule({
  id: 'official-codemod',
  level: 'todo',
  summary: 'A pass of the official codemod asks for a change by hand.',
  step: 'Make that change, or waive this TODO if it does not apply.',
});

export const OFFICIAL_ADVICE = defineRule({
  id: 'official-advice',
  level: 'note',
  summary: 'A pass of the official codemod has advice that needs no change.',
  step: 'Check whether it applies.',
});
