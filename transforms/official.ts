import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'official',
  purpose: "Runs the official codemod's passes for the long tail",
  rules: ['official-codemod', 'official-advice', 'removed-api'],
  passes: [],
};

export default standalone(transform);
