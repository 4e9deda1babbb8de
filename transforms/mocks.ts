import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'mocks',
  purpose: 'Moves vi.mock and jest.mock to the v2 modules',
  rules: ['test-double'],
  passes: [],
};

export default standalone(transform);
