import { changedInternalsIn } from '../lib/analysis/changes/internals';
import { changedMessageInfoIn } from '../lib/analysis/changes/message-info';
import { newOriginChecksIn } from '../lib/analysis/changes/origin-check';
import { changedTextsIn } from '../lib/analysis/changes/texts';
import { unknownToolCallsIn } from '../lib/analysis/changes/unknown-tools';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

const FINDERS = [unknownToolCallsIn, changedTextsIn, changedInternalsIn, changedMessageInfoIn, newOriginChecksIn];

export const transform: Transform = {
  id: 'changed-behaviour',
  purpose: 'Marks code that matches on what v2 words or reports differently',
  rules: ['changed-behaviour'],
  passes: [],
  inspect: analysis => analysis.files.flatMap(file => FINDERS.flatMap(find => find(analysis, file))),
};

export default standalone(transform);
