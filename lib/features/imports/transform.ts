import type { Pass, Transform } from '../../transform/transform';
import { TASKS } from '../tasks';
import { moveBarrels } from './barrels';
import { moveJsDocTypes } from './jsdoc';
import { moveLists } from './lists';
import { moveModuleReads } from './module-objects';
import { REMOVED_API, V1_LIBRARY } from './rules';
import { moveSpecifiers } from './specifiers';
import { v1Leftovers } from './v1-leftovers';
import { v1LibraryUses } from './v1-libraries';

const moveWholeModules: Pass = (edit, analysis) => {
  moveSpecifiers(edit, analysis);
  moveBarrels(edit, analysis);
  moveJsDocTypes(edit, analysis);
};

export const transform = {
  id: 'imports',
  purpose: 'Moves each name to the v2 package that exports it',
  rules: [REMOVED_API, TASKS, V1_LIBRARY],
  passes: [moveModuleReads, moveLists, moveWholeModules],
  inspect: analysis => [...v1LibraryUses(analysis), ...analysis.files.flatMap(v1Leftovers)],
} satisfies Transform;
