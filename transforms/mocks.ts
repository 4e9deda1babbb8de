import { mockLeftovers } from '../lib/analysis/mocks/leftovers';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { moveLoads, moveMocks } from '../lib/rewrite/mocks/move-mocks';
import { updateServerDoubles } from '../lib/rewrite/mocks/server-doubles';

export const transform: Transform = {
  id: 'mocks',
  purpose: 'Moves vi.mock and jest.mock to the v2 modules',
  rules: ['test-double'],
  passes: [updateServerDoubles, moveLoads, moveMocks],
  inspect: mockLeftovers,
};

export default standalone(transform);
