import type { Transform } from '../../transform/transform';
import { adaptSchemas } from './adapt';
import { inspectZod, zodFor } from './findings';
import { ZOD_VERSION, ZOD_KEPT, ZOD_MEANING } from './rules';
import { inferWithSdk } from './sdk-inference';
import { castTableCallbacks } from './table-callbacks';
import { leaveZod3Entry, upgradeZod } from './upgrade';

export const transform = {
  id: 'zod',
  purpose: 'Moves to zod 4 where that means the same, and otherwise adapts zod 3',
  rules: [ZOD_VERSION, ZOD_KEPT, ZOD_MEANING],
  passes: [
    (edit, analysis) => {
      upgradeZod(edit, analysis);
      adaptSchemas(edit, analysis);
      castTableCallbacks(edit, analysis);
      inferWithSdk(edit, analysis);
    },
    // On its own, since the first pass may add an import in the way that the package has so far.
    (edit, analysis) => {
      leaveZod3Entry(edit, analysis);
      // A schema that has just lost the adapter of zod 3 may need that of zod 4.
      adaptSchemas(edit, analysis);
    },
  ],
  inspect: inspectZod,
  zodFor,
} satisfies Transform;
