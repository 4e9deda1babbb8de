import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';

export const transform: Transform = {
  id: 'client-identity',
  purpose: "Handlers read the client's name and capabilities from the request",
  rules: [],
  passes: [],
};

export default standalone(transform);
