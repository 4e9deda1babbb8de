import { v1Leftovers } from '../lib/analysis/v1-leftovers';
import { v1LibraryUses } from '../lib/analysis/v1-libraries';
import { standalone } from '../lib/engine/standalone';
import type { Pass, Transform } from '../lib/engine/transform';
import { moveBarrels } from '../lib/rewrite/imports/barrels';
import { moveJsDocTypes } from '../lib/rewrite/imports/jsdoc';
import { moveLists } from '../lib/rewrite/imports/lists';
import { moveModuleReads } from '../lib/rewrite/imports/module-objects';
import { moveSpecifiers } from '../lib/rewrite/imports/specifiers';

const moveWholeModules: Pass = (edit, analysis) => {
  moveSpecifiers(edit, analysis);
  moveBarrels(edit, analysis);
  moveJsDocTypes(edit, analysis);
};

export const transform: Transform = {
  id: 'imports',
  purpose: 'Moves each name to the v2 package that exports it',
  rules: ['removed-api', 'tasks', 'v1-library'],
  passes: [moveModuleReads, moveLists, moveWholeModules],
  inspect: analysis => [...v1LibraryUses(analysis), ...analysis.files.flatMap(v1Leftovers)],
};

export default standalone(transform);
