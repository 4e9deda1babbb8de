import type * as t from '@babel/types';
import { closure } from '../../collections';
import {
  enclosingFunction,
  evaluatedIn,
  isFunction,
  isMember,
  parametersOf,
  parentOf,
  contains,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import type { Analysis } from '../analysis';
import { compiledAsyncBody } from '../flow/builtins';
import { isServer, type Holder } from '../flow/values';
import { constructions, isInvocation, reachOf, runsIn, type Runnable } from '../reach';

/** The functions that an HTTP request enters through, found by following a request value up to where it comes in. */
export function routesOf({ flow }: Analysis, request: Node): Set<t.Function> {
  const routes = new Set<t.Function>();
  closure([request], expression =>
    namesIn(expression).flatMap(({ kind, scope, declaration, identifier }) => {
      if (declaration.type === 'VariableDeclarator')
        return enclosingFunction(declaration) && declaration.init ? [declaration.init] : [];
      if (kind !== 'param' || !isFunction(scope)) return [];
      const isCompiled = compiledAsyncBody(parentOf(scope) ?? scope) === scope;
      routes.add(scope);
      const position = parametersOf(scope).findIndex(parameter => contains(parameter, identifier));
      return isCompiled
        ? []
        : flow
            .callersOf(scope)
            .filter(isInvocation)
            .flatMap(call => call.arguments[position] ?? []);
    }),
  );
  return routes;
}

/** The variables whose values an expression is made of. */
function namesIn(expression: Node): Binding[] {
  const isCallee = (node: Node): boolean => {
    const parent = parentOf(node);
    return !!parent && isInvocation(parent) && parent.callee === node && !isMember(node);
  };
  return evaluatedIn(expression).flatMap(
    node => (node.type === 'Identifier' && !isCallee(node) && bindingOf(node)) || [],
  );
}

/** All that runs anew for each request, apart from the MCP handlers. */
export const requestScopeOf = (analysis: Analysis, request: Node): Set<Runnable> =>
  reachOf(analysis, routesOf(analysis, request));

/** Whether each run of the scope has its own copy of the variable or object. */
export function isMadeIn(analysis: Analysis, scope: Set<Runnable>, keeper: Binding | Holder): boolean {
  if ('identifier' in keeper) return runsIn(scope, keeper.identifier);
  if (keeper.kind !== 'instance') return runsIn(scope, keeper.node);
  return (
    constructions(analysis)
      .get(keeper.node)
      ?.some(site => runsIn(scope, site)) ?? false
  );
}

/** Whether the server outlives the request that connects it. */
export function isSharedServer(analysis: Analysis, scope: Set<Runnable>, server: Node): boolean {
  const keepers = analysis.flow.keepersOf(server, isServer);
  const isAbstract = (keeper: Binding | Holder): boolean =>
    'declared' in keeper || (keeper.kind === 'instance' && !constructions(analysis).has(keeper.node));
  return keepers.some(keeper => !isAbstract(keeper) && !isMadeIn(analysis, scope, keeper));
}
