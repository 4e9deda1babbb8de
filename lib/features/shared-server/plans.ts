import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { isMember, unwrap } from '../../source/ast';
import { isRefusal, refuse, type Refusal } from '../factory';
import { carrierOf } from './injected-field';
import { SHARED_SERVER } from './rules';
import { planField, type FieldPlan } from './shared-field';
import { sharedUses, type SharedUse } from './shared-uses';
import { planVariable, type VariablePlan } from './shared-variable';

export type FactoryPlan = VariablePlan | FieldPlan;

function planFor(analysis: Analysis, { connection }: SharedUse): FactoryPlan[] | Refusal {
  const server = unwrap(connection.server);
  const binding = carrierOf(analysis, server);
  if (binding) return planVariable(analysis, binding);
  if (!isMember(server)) return refuse(server, 'may give the same server twice');
  const plan = planField(analysis, server);
  return isRefusal(plan) ? plan : [plan];
}

const outcomes = fact(analysis => {
  const plans: FactoryPlan[] = [];
  const refusals = new Map<SharedUse, Refusal>();
  for (const use of sharedUses(analysis)) {
    if (plans.some(({ routes }) => routes.some(({ connection }) => connection === use.connection))) continue;
    const outcome = planFor(analysis, use);
    if (isRefusal(outcome)) refusals.set(use, outcome);
    else plans.push(...outcome);
  }
  return { plans, refusals };
});

export const factoryPlans = (analysis: Analysis): FactoryPlan[] => outcomes(analysis).plans;

export function sharedServers(analysis: Analysis): Observation[] {
  return [...outcomes(analysis).refusals].map(([{ connection }, { obstacle, reason }]) =>
    observe(SHARED_SERVER, connection.call, [
      'All connections share this server, and v2 refuses a second one. It got no factory, because the code at ',
      obstacle,
      ` ${reason}.`,
    ]),
  );
}
