// What callers give to a parameter that takes the shared server.
import type * as t from '@babel/types';
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isServer } from '../../mcp/flow/values';
import { isInvocation } from '../../mcp/reach';
import { givesNewServer } from '../../mcp/repeatable';
import { closest, isClass, isFunction, parametersOf, parentOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf } from '../../source/source-file';
import { isPublic, isRefusal, planSetUp, refuse, type Refusal } from '../factory';
import { fieldSourceOf } from './field-sources';
import { stateOnServer, type SharedUse } from './shared-uses';

/** What the callers pass for a parameter. */
export function argumentsFor({ flow }: Analysis, { kind, scope, identifier }: Binding): (Node | undefined)[] {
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
export const carrierIn = (analysis: Analysis, argument: Node | undefined): Binding | undefined =>
  argument && !isFake(analysis, argument) && !fieldSourceOf(analysis, argument) ? bindingOf(argument) : undefined;

function nameOf(fn: t.Function): Binding | undefined {
  const holder = parentOf(fn);
  if (fn.type === 'ClassMethod' && fn.kind === 'constructor') return bindingOf(closest(fn, isClass)?.id ?? undefined);
  if (fn.type === 'FunctionDeclaration') return bindingOf(fn.id ?? undefined);
  return holder?.type === 'VariableDeclarator' && !('typeAnnotation' in holder.id && holder.id.typeAnnotation)
    ? bindingOf(holder.id)
    : undefined;
}

export function creationsFor(analysis: Analysis, parameter: Binding, uses: SharedUse[]): Node[] | Refusal {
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
