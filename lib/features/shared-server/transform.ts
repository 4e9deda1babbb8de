import { factByFile, type Analysis } from '../../mcp/analysis';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { lostIdentity } from './lost-identity';
import { factoryPlans, sharedServers, standInRoutes } from './plans';
import { SHARED_SERVER } from './rules';
import { giveFieldFactory, passFactory } from './write-field';
import { openStandIn } from './write-routes';
import { deferCreation, giveVariableFactory } from './write-variable';

const plansIn = factByFile(factoryPlans, plan => ('owner' in plan ? plan.owner : plan.binding.identifier));

const creationsIn = factByFile(
  analysis => factoryPlans(analysis).flatMap(plan => ('owner' in plan ? [] : plan.creations)),
  creation => creation,
);

const sourcesIn = factByFile(
  analysis =>
    factoryPlans(analysis).flatMap(plan => ('owner' in plan ? plan.sources.map(source => ({ source, plan })) : [])),
  ({ source }) => source.argument,
);

const standInsIn = factByFile(standInRoutes, ({ connection }) => connection.call);

function writeFactories(edit: FileEdit, analysis: Analysis): void {
  for (const plan of plansIn(analysis, edit.file)) {
    if ('owner' in plan) giveFieldFactory(edit, plan);
    else giveVariableFactory(edit, analysis.flow, plan);
  }
  for (const { source, plan } of sourcesIn(analysis, edit.file)) passFactory(edit, source, plan.factory);
  for (const creation of creationsIn(analysis, edit.file)) deferCreation(edit, analysis.flow, creation);
  for (const route of standInsIn(analysis, edit.file)) openStandIn(edit, route);
}

export const transform = {
  id: 'server-factory',
  purpose: 'A server shared between HTTP requests gets a factory',
  rules: [SHARED_SERVER],
  passes: [writeFactories],
  inspect: analysis => [...sharedServers(analysis), ...lostIdentity(analysis)],
} satisfies Transform;
