import { unique } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { closest, isClass, isMember, keyOf, startOf, unwrap, type Member } from '../../source/ast';
import type { Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { isRefusal, refuse, type Refusal, carrierOf } from '../factory';
import type { FieldSource } from './field-sources';
import { SHARED_SERVER } from './rules';
import { planField, type FieldPlan } from './shared-field';
import { mayBeSharedUses, sharedUses, type Route, type SharedUse } from './shared-uses';
import { planVariable, type VariablePlan } from './shared-variable';
import { planStandIn } from './stand-ins';

export type FactoryPlan = VariablePlan | FieldPlan;

/** A field is known by its class and its key. */
const placeOf = (field: Member): string =>
  `${fileOf(field).path} ${startOf(closest(field, isClass) ?? field)} ${keyOf(field)}`;

/** The plans for a route's server. Those for a field also cover every other function that the field is handed to. */
function planFor(analysis: Analysis, { connection }: SharedUse): FactoryPlan[] | Refusal {
  const server = unwrap(connection.server);
  const own = variablePlans(analysis).get(carrierOf(analysis, server));
  if (own && isRefusal(own)) return own;
  if (!own && !isMember(server)) return refuse(server, 'may give the same server twice');
  const fields = own ? sourcesIn(own).map(({ field }) => field) : [server as Member];
  const places = unique(fields.map(placeOf));
  const [field] = fields;
  if (!field) return own!;
  const others = unique([...variablePlans(analysis).values()]).filter(
    (group): group is VariablePlan[] =>
      !isRefusal(group) && sourcesIn(group).some(one => places.includes(placeOf(one.field))),
  );
  const sources = others.flatMap(sourcesIn);
  const second = sources.find(source => placeOf(source.field) !== placeOf(field));
  if (second) return refuse(second.argument, 'gives the same routes the server of another object');
  const plan = planField(
    analysis,
    field,
    sources,
    others.flat().flatMap(({ routes }) => routes),
  );
  return isRefusal(plan) ? plan : [...others.flat(), plan];
}

const sourcesIn = (plans: VariablePlan[]): FieldSource[] => plans.flatMap(({ fromFields }) => fromFields);

/** By each variable or parameter that a route has its server from. Those that go together share their plans. */
const variablePlans = fact(analysis => {
  const groups = new Map<Binding | undefined, VariablePlan[] | Refusal>();
  for (const { connection } of sharedUses(analysis)) {
    const binding = carrierOf(analysis, connection.server);
    if (!binding || groups.has(binding)) continue;
    const group = planVariable(analysis, binding);
    for (const member of isRefusal(group) ? [binding] : group.map(plan => plan.binding)) groups.set(member, group);
  }
  return groups;
});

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

export const standInRoutes = fact((analysis): Route[] =>
  [...outcomes(analysis).refusals.keys(), ...mayBeSharedUses(analysis)]
    .map(use => planStandIn(analysis, use))
    .filter((plan): plan is Route => !!plan && !isRefusal(plan)),
);

export function sharedServers(analysis: Analysis): Observation[] {
  return [...outcomes(analysis).refusals].map(([use, { obstacle, reason }]) => {
    const standIn = planStandIn(analysis, use);
    const isOther = standIn && isRefusal(standIn) && standIn.obstacle !== obstacle;
    return observe(SHARED_SERVER, use.connection.call, [
      'All connections share this server, and v2 refuses a second one. It got no factory, because the code at ',
      obstacle,
      ` ${reason}`,
      ...(isOther ? [', and no stand-in, because the code at ', standIn.obstacle, ` ${standIn.reason}`] : []),
      '.',
    ]);
  });
}
