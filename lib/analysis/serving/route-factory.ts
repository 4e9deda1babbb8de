import {
  ancestorsOf,
  calledMember,
  changedBy,
  contains,
  descendantsOf,
  endOf,
  isBlock,
  isFunction,
  methodName,
  parametersOf,
  rootOf,
  startOf,
  unwrap,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { isMultiline } from '../../source/source-file';
import type { Analysis } from '../analysis';
import { MUTATORS } from '../pure';
import { bodyOf, calledBy, isInvocation, reachOf, runsIn } from '../reach';
import type { HttpSite } from './http-sites';

/** The call that makes a route's server, where it takes nothing from the request. */
export interface RouteFactory {
  call: Node;
  /** The function, if it can be handed over as it is. */
  name?: Node;
  /** The statement that the handler is declared above. */
  above: Node;
}

export function factoryOf(analysis: Analysis, site: HttpSite, server: Node): RouteFactory | undefined {
  const { flow } = analysis;
  const call = unwrapAwait(server);
  if (!isInvocation(call) || isMultiline(call) || flow.sdkName(call.callee)) return undefined;
  const parts = descendantsOf(call);
  const bindings = parts.flatMap(part => (part.type === 'Identifier' && bindingOf(part)) || []);
  if (parts.some(({ type }) => /^(This|Await|Yield)Expression$|^Super$/.test(type))) return undefined;
  if (bindings.some(({ declaration }) => runsIn(site.scope, declaration))) return undefined;
  if (dependsOnRoute(analysis, site, call)) return undefined;

  const home = [...ancestorsOf(call)].find(
    node => node.type === 'Program' || bindings.some(({ scope }) => scope === node),
  );
  const block = isFunction(home) ? home.body : home;
  const above = isBlock(block) ? block.body.find(statement => contains(statement, call)) : undefined;
  if (!above) return undefined;

  const callee = unwrap(call.callee);
  const declared = bindingOf(callee);
  const isReady =
    declared?.writes.length === 0 &&
    (['module', 'hoisted', 'param'].includes(declared.kind) || endOf(declared.declaration) < startOf(above));
  // The handler passes its factory an argument, which a function with a parameter would take for its own.
  const functions = flow.functionsOf(callee);
  const takesNothing = functions.length > 0 && functions.every(fn => parametersOf(fn).length === 0);
  const isBare = call.type === 'CallExpression' && call.arguments.length === 0 && isReady && takesNothing;
  return { call, name: isBare ? callee : undefined, above };
}

/** A handler calls its factory later, and answers what it throws with a 500 of its own. */
function dependsOnRoute(analysis: Analysis, { scope }: HttpSite, call: Node): boolean {
  const inFactory = reachOf(analysis, calledBy(analysis, descendantsOf(call)));
  const changesSharedData = (node: Node): boolean => {
    const target = changedBy(node) ?? (MUTATORS.has(methodName(node) ?? '') ? calledMember(node)?.object : undefined);
    const root = target && bindingOf(rootOf(target));
    return target !== undefined && !(root && runsIn(scope, root.identifier));
  };
  return [...scope].some(runner =>
    bodyOf(analysis, runner).some(node =>
      inFactory.has(runner) ? node.type === 'ThrowStatement' : changesSharedData(node),
    ),
  );
}
