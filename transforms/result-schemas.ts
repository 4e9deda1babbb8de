import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'result-schemas',
  purpose: 'Drops the result schema arguments that v2 looks up itself',
  rules: [],
  passes: [],
};

export default standalone(transform);
