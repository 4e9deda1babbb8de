import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'result-types',
  purpose: "Gives widened tool tables and results the SDK's types",
  rules: [],
  passes: [],
};

export default standalone(transform);
