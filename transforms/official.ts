import type { Analysis } from '../lib/analysis/analysis';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { completablesLeftIn, turnCompletables } from '../lib/official/completable';
import { adviceOnRemovedHelpers } from '../lib/official/removed-helpers';
import type { Observation } from '../lib/rules/observation';

async function collectDiagnostics(analysis: Analysis): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const file of analysis.files) {
    observations.push(...(await completablesLeftIn(analysis, file)), ...(await adviceOnRemovedHelpers(file)));
  }
  return observations;
}

export const transform: Transform = {
  id: 'official',
  purpose: "Runs the official codemod's passes for the long tail",
  rules: ['official-codemod', 'official-advice'],
  passes: [turnCompletables],
  inspect: collectDiagnostics,
};

export default standalone(transform);
