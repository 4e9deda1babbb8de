// A server that is kept in a variable, and perhaps passed on to the function that sets up the routes.
import type * as t from '@babel/types';
import { closure } from '../../collections';
import { isServer } from '../../flow/values';
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { givesNewServer } from '../../mcp/repeatable';
import {
  closest,
  isCall,
  isClass,
  isFunction,
  parametersOf,
  parentOf,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import {
  planLift,
  meansTheSameAt,
  isPublic,
  isRefusal,
  refuse,
  planSetUp,
  type Lift,
  type Refusal,
} from '../factory';
import { fieldSourceOf, type FieldSource } from './field-sources';
import { carrierOf, injectedFieldOf, type InjectedField } from './injected-field';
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
}

/** What the callers pass for a parameter. */
function argumentsFor({ flow }: Analysis, { kind, scope, identifier }: Binding): (Node | undefined)[] {
  if (kind !== 'param' || !isFunction(scope)) return [];
  const position = parametersOf(scope).findIndex(
    parameter => (parameter.type === 'TSParameterProperty' ? parameter.parameter : parameter) === identifier,
  );
  return flow.callersOf(scope).map(call => (isInvocation(call) ? call.arguments[position] : undefined));
}

/** A test's stand-in for a server. It can be handed out again and again. */
const isFake = (analysis: Analysis, argument: Node): boolean =>
  isInTest(analysis, argument) && !analysis.flow.knownValuesOf(argument).some(value => isServer(value) && value.site);

/** The variable or parameter that has to become a factory for this argument to be one. */
const carrierIn = (analysis: Analysis, argument: Node | undefined): Binding | undefined =>
  argument && !isFake(analysis, argument) && !fieldSourceOf(analysis, argument) ? bindingOf(argument) : undefined;

const sourcesOf = (analysis: Analysis, binding: Binding): Binding[] =>
  argumentsFor(analysis, binding).flatMap(argument => carrierIn(analysis, argument) ?? []);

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
  const plans = [...group].map(binding => planOne(analysis, binding, passed, uses));
  return plans.find(isRefusal) ?? (plans as VariablePlan[]);
}

function planOne(
  analysis: Analysis,
  binding: Binding,
  passed: Set<Node | undefined>,
  uses: SharedUse[],
): VariablePlan | Refusal {
  const { identifier, references, kind } = binding;
  if (!analysis.project.canEdit(fileOf(identifier).path)) return refuse(identifier, 'is outside this run');
  if (kind === 'module') return refuse(identifier, 'takes the server from another module');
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

  if (kind === 'param') {
    const stray = [...forStdio, ...mentions.rest].find(mention => !handOffs.includes(mention));
    const dropped = stray ? refuse(stray, 'needs the one server') : droppedCloses(analysis, closes, uses);
    const creations = isRefusal(dropped) ? dropped : creationsFor(analysis, binding, uses);
    const fromFields = argumentsFor(analysis, binding).flatMap(given => (given && fieldSourceOf(analysis, given)) || []);
    return isRefusal(creations) ? creations : { ...base, dropped: dropped as Node[], creations, fromFields };
  }

  const pinned = [...routes.flatMap(route => route.mentions), ...handOffs, ...forStdio];
  const lift = planLift(analysis, binding, { pinned, mayStay: use => closes.includes(use) });
  if (isRefusal(lift)) return lift;
  const left = closes.filter(close => lift.outside.some(use => use === close));
  const dropped = base.keepsInstance ? [] : droppedCloses(analysis, left, uses);
  if (isRefusal(dropped)) return dropped;
  const [handOff] = handOffs;
  const cannotWait = handOff ? refuse(handOff, 'cannot wait for the server to be built') : cannotAwait(routes);
  const refusal = stateOnServer(analysis, uses, lift.region) ?? (lift.isAsync ? cannotWait : undefined);
  if (refusal) return refusal;

  const call = unwrapAwait(lift.creation);
  const places = [...pinned, ...routes.flatMap(({ transport }) => transport?.places ?? [])];
  const isWhole = lift.pieces.length === 1 && lift.hoisted.length === 0 && isCall(call) && call.arguments.length === 0;
  return { ...base, dropped, lift, hasFactory: isWhole && places.every(place => meansTheSameAt(call, place)) };
}

function nameOf(fn: t.Function): Binding | undefined {
  const holder = parentOf(fn);
  if (fn.type === 'ClassMethod' && fn.kind === 'constructor') return bindingOf(closest(fn, isClass)?.id ?? undefined);
  if (fn.type === 'FunctionDeclaration') return bindingOf(fn.id ?? undefined);
  return holder?.type === 'VariableDeclarator' && !('typeAnnotation' in holder.id && holder.id.typeAnnotation)
    ? bindingOf(holder.id)
    : undefined;
}

function creationsFor(analysis: Analysis, parameter: Binding, uses: SharedUse[]): Node[] | Refusal {
  const name = isFunction(parameter.scope) ? nameOf(parameter.scope) : undefined;
  const given = argumentsFor(analysis, parameter);
  const isClosed = name && analysis.project.isWhole && !isPublic(analysis, name) && parameter.writes.length === 0;
  if (!isClosed || given.length === 0 || given.includes(undefined)) {
    return refuse(parameter.identifier, 'is given its server by code that is out of sight');
  }
  const creations = (given as Node[]).filter(one => !carrierIn(analysis, one) && !fieldSourceOf(analysis, one));
  for (const creation of creations.filter(one => !isFake(analysis, one))) {
    const setUp = planSetUp(analysis, [creation], {});
    if (isRefusal(setUp)) return setUp;
    const isUsable = !setUp.isAsync && analysis.project.canEdit(fileOf(creation).path);
    if (!isUsable || !givesNewServer(analysis, setUp.region, creation))
      return refuse(creation, 'cannot run for each connection');
    const state = stateOnServer(analysis, uses, setUp.region);
    if (state) return state;
  }
  return creations;
}
