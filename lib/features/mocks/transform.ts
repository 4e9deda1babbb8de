import type { Transform } from '../../transform/transform';
import { mapHelperForJest, mappedV1Modules } from './jest-config';
import { mockLeftovers } from './leftovers';
import { moveLoads, moveMocks } from './move-mocks';
import { TEST_DOUBLE } from './rules';
import { updateServerDoubles } from './server-doubles';

export const transform = {
  id: 'mocks',
  purpose: 'Moves vi.mock and jest.mock to the v2 modules',
  rules: [TEST_DOUBLE],
  passes: [updateServerDoubles, moveLoads, moveMocks, mapHelperForJest],
  inspect: analysis => [...mockLeftovers(analysis), ...analysis.files.flatMap(mappedV1Modules)],
} satisfies Transform;
