import { factByFile, type Analysis } from '../lib/analysis/analysis';
import { factoryPlans, sharedServers } from '../lib/analysis/sharing/plans';
import type { FileEdit } from '../lib/engine/file-edit';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { giveFieldFactory } from '../lib/rewrite/sharing/field';
import { deferCreation, giveVariableFactory } from '../lib/rewrite/sharing/variable';

const plansIn = factByFile(factoryPlans, plan => ('owner' in plan ? plan.owner : plan.binding.identifier));

const creationsIn = factByFile(
  analysis => factoryPlans(analysis).flatMap(plan => ('owner' in plan ? [] : plan.creations)),
  creation => creation,
);

function writeFactories(edit: FileEdit, analysis: Analysis): void {
  for (const plan of plansIn(analysis, edit.file)) {
    if ('owner' in plan) giveFieldFactory(edit, plan);
    else giveVariableFactory(edit, analysis.flow, plan);
  }
  for (const creation of creationsIn(analysis, edit.file)) deferCreation(edit, analysis.flow, creation);
}

export const transform: Transform = {
  id: 'server-factory',
  purpose: 'A server shared between HTTP requests gets a factory',
  rules: ['shared-server'],
  passes: [writeFactories],
  inspect: sharedServers,
};

export default standalone(transform);
