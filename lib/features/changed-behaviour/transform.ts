import type { Transform } from '../../transform/transform';
import { changedInternalsIn } from './internals';
import { unannouncedChangesIn } from './list-changed';
import { changedMessageInfoIn } from './message-info';
import { notFoundCodesIn } from './not-found-code';
import { newOriginChecksIn } from './origin-check';
import { CHANGED_BEHAVIOUR } from './rules';
import { changedTextsIn } from './texts';
import { unknownToolCallsIn } from './unknown-tools';

const FINDERS = [
  unknownToolCallsIn,
  notFoundCodesIn,
  changedTextsIn,
  changedInternalsIn,
  changedMessageInfoIn,
  newOriginChecksIn,
  unannouncedChangesIn,
];

export const transform = {
  id: 'changed-behaviour',
  purpose: 'Marks code that matches on what v2 words or reports differently',
  rules: [CHANGED_BEHAVIOUR],
  passes: [],
  inspect: analysis => analysis.files.flatMap(file => FINDERS.flatMap(find => find(analysis, file))),
} satisfies Transform;
