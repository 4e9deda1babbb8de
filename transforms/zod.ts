import { inspectZod, zodFor } from '../lib/analysis/zod/findings';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { adaptSchemas } from '../lib/rewrite/zod/adapt';
import { inferWithSdk } from '../lib/rewrite/zod/sdk-inference';
import { leaveZod3Entry, upgradeZod } from '../lib/rewrite/zod/upgrade';

export const transform: Transform = {
  id: 'zod',
  purpose: 'Moves to zod 4 where that means the same, and otherwise adapts zod 3',
  rules: ['zod-version', 'zod-kept'],
  passes: [
    (edit, analysis) => {
      upgradeZod(edit, analysis);
      adaptSchemas(edit, analysis);
      inferWithSdk(edit, analysis);
    },
    // On its own, since the first pass may add an import in the way that the package has so far.
    leaveZod3Entry,
  ],
  inspect: inspectZod,
  zodFor,
};

export default standalone(transform);
