import type { Transform } from '../../transform/transform';
import { addAdapters } from '../adapters';

/** For the sites that already serve 2026-07-28. `serve-stdio` gives the same adapter to those that it rewrites. */
export const transform = {
  id: 'client-identity',
  purpose: 'getClientVersion and getClientCapabilities keep answering on 2026-07-28 stdio',
  rules: [],
  passes: [(edit, analysis) => addAdapters(edit, analysis, ['rememberClient'])],
} satisfies Transform;
