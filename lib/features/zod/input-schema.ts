import type { Transform } from '../../transform/transform';
import { REGISTRATION } from '../registration';
import { overloadedParameterTypes } from './parameter-types';
import { keepRecordedShapes } from './recorded-shapes';
import { mixedCallbackTypes, rewriteShapeTypes } from './shape-types';
import { wrapShapes } from './wrap-shapes';

export const transform = {
  id: 'input-schema',
  purpose: 'Bare shapes become z.object(...)',
  rules: [REGISTRATION],
  passes: [
    (edit, analysis) => {
      wrapShapes(edit, analysis);
      rewriteShapeTypes(edit, analysis);
      keepRecordedShapes(edit, analysis);
    },
  ],
  inspect: analysis => [...mixedCallbackTypes(analysis), ...overloadedParameterTypes(analysis)],
} satisfies Transform;
