import type { Transform } from '../../transform/transform';
import { rewriteShapeTypes } from './shape-types';
import { wrapShapes } from './wrap-shapes';

export const transform = {
  id: 'input-schema',
  purpose: 'Bare shapes become z.object(...)',
  rules: [],
  passes: [
    (edit, analysis) => {
      wrapShapes(edit, analysis);
      rewriteShapeTypes(edit, analysis);
    },
  ],
} satisfies Transform;
