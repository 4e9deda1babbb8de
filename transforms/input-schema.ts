import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { rewriteShapeTypes } from '../lib/rewrite/zod/shape-types';
import { wrapShapes } from '../lib/rewrite/zod/wrap-shapes';

export const transform: Transform = {
  id: 'input-schema',
  purpose: 'Bare shapes become z.object(...)',
  rules: [],
  passes: [
    (edit, analysis) => {
      wrapShapes(edit, analysis);
      rewriteShapeTypes(edit, analysis);
    },
  ],
};

export default standalone(transform);
