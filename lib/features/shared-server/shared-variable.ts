// A server that is kept in a variable, and perhaps passed on to the function that sets up the routes.
import { closure } from '../../collections';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { isCall, unwrap, unwrapAwait, type Node } from '../../source/ast';
import { isExported, type Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import {
  exportMentionsOf,
  factoryNameFor,
  importsOf,
  originOf,
  planLift,
  meansTheSameAt,
  isRefusal,
  refuse,
  type Lift,
  type Refusal,
  carrierOf,
  injectedFieldOf,
  type InjectedField,
} from '../factory';
import { fieldSourceOf, type FieldSource } from './field-sources';
import { argumentsFor, carrierIn, creationsFor } from './given-servers';
import {
  cannotAwait,
  droppedCloses,
  sharedUses,
  sortMentions,
  stateOnServer,
  type Route,
  type SharedUse,
} from './shared-uses';

export interface VariablePlan {
  binding: Binding;
  /** For a constructor's parameter: the field that keeps it. */
  field?: InjectedField;
  routes: Route[];
  /** Mentions that pass the server to a parameter which now takes a factory. */
  handOffs: Node[];
  /** The statements that closed it. */
  dropped: Node[];
  /** For a variable: its set-up, and whether stdio still needs an instance. */
  lift?: Lift;
  keepsInstance: boolean;
  /** The project already has a function that does all the set-up. */
  hasFactory: boolean;
  /** For a parameter: the arguments that make a server on the spot. */
  creations: Node[];
  /** For a parameter: the arguments that take the server from a field, whose class has to offer a factory. */
  fromFields: FieldSource[];
  /** For an import: the factory that its module now exports. */
  imported?: string;
}

const sourcesOf = (analysis: Analysis, binding: Binding): Binding[] =>
  [
    originOf(analysis, binding),
    ...argumentsFor(analysis, binding).map(argument => carrierIn(analysis, argument)),
  ].filter(source => !!source);

/** Every variable and parameter on the way from a shared server to a route. */
const carriers = fact(analysis => {
  const receivers = sharedUses(analysis).flatMap(({ connection }) => carrierOf(analysis, connection.server) ?? []);
  return [...closure(receivers, binding => sourcesOf(analysis, binding))];
});

/** The plans that have to be carried out together for this variable's routes to get servers of their own. */
export function planVariable(analysis: Analysis, start: Binding): VariablePlan[] | Refusal {
  const group = closure([start], binding => [
    ...sourcesOf(analysis, binding),
    ...carriers(analysis).filter(other => sourcesOf(analysis, other).includes(binding)),
  ]);
  const passed = new Set(
    [...group].flatMap(binding => argumentsFor(analysis, binding)).map(node => node && unwrap(node)),
  );
  const uses = sharedUses(analysis).filter(({ connection }) => group.has(carrierOf(analysis, connection.server)!));
  const plans = [...group].map(binding => planOne(analysis, binding, group, passed, uses));
  const refusal = plans.find(isRefusal);
  if (refusal) return refusal;
  const all = plans as VariablePlan[];
  const isStillImported = all.some(({ imported, keepsInstance }) => imported && keepsInstance);
  return all.map(plan => (plan.lift?.exportedAs && isStillImported ? { ...plan, keepsInstance: true } : plan));
}

function planOne(
  analysis: Analysis,
  binding: Binding,
  group: Set<Binding>,
  passed: Set<Node | undefined>,
  uses: SharedUse[],
): VariablePlan | Refusal {
  const { identifier, references, kind } = binding;
  if (!analysis.project.canEdit(fileOf(identifier).path)) return refuse(identifier, 'is outside this run');
  const origin = originOf(analysis, binding);
  if (kind === 'module' && !origin) return refuse(identifier, 'takes the server from another module');
  const field = uses
    .map(({ connection }) => injectedFieldOf(analysis, connection.server))
    .find(one => one?.parameter === binding);
  const mentions = sortMentions(analysis, field?.reads ?? references);
  if (isRefusal(mentions)) return mentions;
  const { routes, closes, forStdio } = mentions;
  const handOffs = mentions.rest.filter(mention => passed.has(mention));
  const base = {
    binding,
    field,
    routes,
    handOffs,
    keepsInstance: forStdio.length > 0,
    hasFactory: false,
    creations: [],
    fromFields: [],
  };

  if (origin) {
    const stray = mentions.rest.find(mention => !handOffs.includes(mention));
    const dropped = stray
      ? refuse(stray, 'needs the one server')
      : droppedCloses(analysis, base.keepsInstance ? [] : closes, uses);
    return isRefusal(dropped) ? dropped : { ...base, dropped, imported: factoryNameFor(origin) };
  }

  if (kind === 'param') {
    const stray = [...forStdio, ...mentions.rest].find(mention => !handOffs.includes(mention));
    const dropped = stray ? refuse(stray, 'needs the one server') : droppedCloses(analysis, closes, uses);
    const creations = isRefusal(dropped) ? dropped : creationsFor(analysis, binding, uses);
    const fromFields = argumentsFor(analysis, binding).flatMap(
      given => (given && fieldSourceOf(analysis, given)) || [],
    );
    return isRefusal(creations) ? creations : { ...base, dropped: dropped as Node[], creations, fromFields };
  }

  const importers = isExported(binding) ? otherImportsOf(analysis, binding, group) : [];
  if (isRefusal(importers)) return importers;
  base.keepsInstance ||= importers.length + exportMentionsOf(binding).length > 0;
  const pinned = [...routes.flatMap(route => route.mentions), ...handOffs, ...forStdio, ...exportMentionsOf(binding)];
  const exportedAs = isExported(binding) ? factoryNameFor(binding) : undefined;
  const lift = planLift(analysis, binding, {
    pinned,
    mayStay: use => closes.includes(use),
    exportedAs,
    firstBuild: 'http',
  });
  if (isRefusal(lift)) return lift;
  const left = closes.filter(close => lift.outside.some(use => use === close));
  const dropped = base.keepsInstance ? [] : droppedCloses(analysis, left, uses);
  if (isRefusal(dropped)) return dropped;
  const handOff = exportedAs ? binding.identifier : handOffs[0];
  const cannotWait = handOff ? refuse(handOff, 'cannot wait for the server to be built') : cannotAwait(routes);
  const refusal = stateOnServer(analysis, uses, lift.region) ?? (lift.isAsync ? cannotWait : undefined);
  if (refusal) return refusal;

  const call = unwrapAwait(lift.creation);
  const places = [...pinned, ...routes.flatMap(({ transport }) => transport?.places ?? [])];
  const isWhole = lift.pieces.length === 1 && lift.hoisted.length === 0 && isCall(call) && call.arguments.length === 0;
  return {
    ...base,
    dropped,
    lift,
    hasFactory: isWhole && !exportedAs && places.every(place => meansTheSameAt(call, place)),
  };
}

/**
 * The imports that go on using the instance. `rewritten` are those that lead to a route. Any other may only serve it on
 * stdio or close it, since what it added would be missing from the factory's servers.
 */
function otherImportsOf(analysis: Analysis, server: Binding, rewritten: Set<Binding>): Binding[] | Refusal {
  const imports = importsOf(analysis, server);
  if (isRefusal(imports)) return imports;
  const others = imports.filter(binding => !rewritten.has(binding));
  for (const { references } of others.filter(({ identifier }) => !isInTest(analysis, identifier))) {
    const mentions = sortMentions(analysis, references);
    if (isRefusal(mentions)) return mentions;
    if (mentions.rest[0]) return refuse(mentions.rest[0], 'needs the one server');
  }
  return others;
}
