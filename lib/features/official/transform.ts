import type { Analysis } from '../../mcp/analysis';
import type { Observation } from '../../rules/observation';
import type { Transform } from '../../transform/transform';
import { completablesLeftIn, turnCompletables } from './completable';
import { adviceOnRemovedHelpers } from './removed-helpers';
import { OFFICIAL_CODEMOD, OFFICIAL_ADVICE } from './rules';

async function collectDiagnostics(analysis: Analysis): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const file of analysis.files) {
    observations.push(...(await completablesLeftIn(analysis, file)), ...(await adviceOnRemovedHelpers(file)));
  }
  return observations;
}

export const transform = {
  id: 'official',
  purpose: "Runs the official codemod's passes for the long tail",
  rules: [OFFICIAL_CODEMOD, OFFICIAL_ADVICE],
  passes: [turnCompletables],
  inspect: collectDiagnostics,
} satisfies Transform;
