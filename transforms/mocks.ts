import { mockLeftovers } from '../lib/analysis/mocks/leftovers';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { mapHelperForJest, mappedV1Modules } from '../lib/rewrite/mocks/jest-config';
import { moveLoads, moveMocks } from '../lib/rewrite/mocks/move-mocks';
import { updateServerDoubles } from '../lib/rewrite/mocks/server-doubles';

export const transform: Transform = {
  id: 'mocks',
  purpose: 'Moves vi.mock and jest.mock to the v2 modules',
  rules: ['test-double'],
  passes: [updateServerDoubles, moveLoads, moveMocks, mapHelperForJest],
  inspect: analysis => [...mockLeftovers(analysis), ...analysis.files.flatMap(mappedV1Modules)],
};

export default standalone(transform);
