import type * as t from '@babel/types';
import { append, closure, getOrCreate, unique } from '../../collections';
import { compiledAsyncBody } from '../../flow/builtins';
import { isDeclared, isHolder, type Holder, type Value } from '../../flow/values';
import {
  ancestorsOf,
  contains,
  enclosingFunction,
  evaluatedIn,
  isFunction,
  isMember,
  keyOf,
  parametersOf,
  parentOf,
  startOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import { isServer } from '../flow/values';
import { constructions, placesMaking, isInvocation, runnerOf, runsIn, type Runnable } from '../reach';

/** The functions that an HTTP request passes through, found by following a request value up to where it comes in. */
export function routesOf({ flow }: Analysis, request: Node): Set<t.Function> {
  const routes = new Set<t.Function>();
  const sourcesOf = ({ kind, scope, declaration, identifier, writes }: Binding): Node[] => {
    if (declaration.type === 'VariableDeclarator') {
      const assigned = writes.flatMap(write => (write.type === 'AssignmentExpression' ? [write.right] : []));
      return declaration.init ? [declaration.init, ...assigned] : assigned;
    }
    if (kind !== 'param' || !isFunction(scope)) return [];
    routes.add(scope);
    const call = parentOf(scope);
    const outer = call && compiledAsyncBody(call) === scope ? enclosingFunction(scope) : undefined;
    if (outer) routes.add(outer);
    const position = parametersOf(scope).findIndex(parameter => contains(parameter, identifier));
    const calls = flow.callersOf(outer ?? scope).filter(isInvocation);
    return calls.flatMap(({ arguments: passed }) => passed[position] ?? []);
  };
  closure([request], expression => innermostNames(expression).flatMap(sourcesOf));
  return routes;
}

/** The variables that an expression is made of. Those of a function further out are settings, not the request. */
function innermostNames(expression: Node): Binding[] {
  const isCallee = (node: Node): boolean => {
    const parent = parentOf(node);
    return !!parent && isInvocation(parent) && parent.callee === node;
  };
  const depthOf = ({ identifier }: Binding): number => {
    const owner = enclosingFunction(identifier);
    return owner ? startOf(owner) : -1;
  };
  const names = evaluatedIn(expression).flatMap(
    node => (node.type === 'Identifier' && !isCallee(node) && bindingOf(node)) || [],
  );
  const deepest = Math.max(0, ...names.map(depthOf));
  return names.filter(name => depthOf(name) === deepest);
}

const runnersAbove = fact(() => new Map<Runnable, Runnable[]>());

/** The functions and classes whose running evaluates the node, directly or through calls and callbacks. */
export function runnersLeadingTo(analysis: Analysis, node: Node): Set<Runnable> {
  const runnersOf = (nodes: Node[]): Runnable[] => unique(nodes.flatMap(place => runnerOf(place) ?? []));
  const findAbove = (runner: Runnable): Runnable[] => {
    if (!isFunction(runner)) return runnersOf(constructions(analysis).get(runner) ?? []);
    const callers = analysis.flow.callersOf(runner);
    return runnersOf(callers.length > 0 ? callers : [runner]);
  };
  return closure(runnersOf([node]), runner => getOrCreate(runnersAbove(analysis), runner, () => findAbove(runner)));
}

/** The calls, within the scope, of the function that the node is in. */
export function callersWithin({ flow }: Analysis, scope: Set<Runnable>, node: Node): Node[] {
  const fn = enclosingFunction(node);
  return fn ? flow.callersOf(fn).filter(call => runsIn(scope, call)) : [];
}

/** Whether the variable or object is made at one of the places that `isMade` accepts. */
function isMadeIn(analysis: Analysis, isMade: (place: Node) => boolean, keeper: Binding | Holder): boolean {
  if ('identifier' in keeper) return isMade(keeper.identifier);
  return placesMaking(analysis, keeper).some(isMade);
}

/** The assignments to a variable or a named property, by what they assign. */
const assignmentsOf = fact(analysis => {
  const byValue = new Map<Value, t.AssignmentExpression[]>();
  for (const node of runtimeFiles(analysis).flatMap(file => file.find('AssignmentExpression'))) {
    const target = unwrap(node.left);
    if (isMember(target) && keyOf(target) === undefined) continue;
    for (const value of analysis.flow.knownValuesOf(node.right)) append(byValue, value, node);
  }
  return byValue;
});

/** An assignment that keeps the value in one place for all requests, as a lazily made singleton is kept. */
export function lastingStoreOf(analysis: Analysis, isMade: (place: Node) => boolean, value: Value): Node | undefined {
  const outlives = (keeper: Binding | Holder): boolean => !isMadeIn(analysis, isMade, keeper);
  return assignmentsOf(analysis)
    .get(value)
    ?.find(assignment => {
      const target = unwrap(assignment.left);
      if (!isMade(assignment)) return false;
      if (!isMember(target)) return [bindingOf(target)].some(binding => binding && outlives(binding));
      const owners = analysis.flow.knownValuesOf(target.object).filter(owner => !isDeclared(owner));
      return owners.some(owner => isHolder(owner) && outlives(owner));
    });
}

/** Whether the server outlives the request that connects it. */
export function isSharedServer(analysis: Analysis, scope: Set<Runnable>, server: Node): boolean {
  const isMade = (place: Node): boolean => runsIn(scope, place);
  const variable = bindingOf(server);
  const sources = variable && isMade(variable.identifier) ? valuesReaching(variable, server) : undefined;
  const keepers = (sources ?? [server]).flatMap(source => analysis.flow.keepersOf(source, isServer));
  return keepers.some(keeper => {
    if ('declared' in keeper) return false;
    if ('identifier' in keeper) return !isMadeIn(analysis, isMade, keeper);
    if (keeper.kind === 'instance' && isOnlyExtended(analysis, keeper.node)) return false;
    return !isMadeIn(analysis, isMade, keeper) || lastingStoreOf(analysis, isMade, keeper) !== undefined;
  });
}

/** What a reassigned variable may hold at `use`, leaving out what only the other arm of an `if` assigns. */
function valuesReaching({ declaration, writes }: Binding, use: Node): Node[] | undefined {
  const assignments = writes.filter(write => write.type === 'AssignmentExpression');
  if (declaration.type !== 'VariableDeclarator' || writes.length === 0) return undefined;
  if (assignments.length < writes.length || assignments.some(({ left }) => left.type !== 'Identifier'))
    return undefined;
  const isInOtherArm = (write: Node): boolean =>
    ancestorsOf(write).find(ancestor => contains(ancestor, use))?.type === 'IfStatement';
  const assigned = assignments.filter(write => !isInOtherArm(write)).map(({ right }) => right);
  return declaration.init ? [declaration.init, ...assigned] : assigned;
}

/** A base class has no instances of its own. Any other class that nothing constructs is made once, by a framework. */
function isOnlyExtended(analysis: Analysis, node: t.Class): boolean {
  const isBase = (subclass: t.Class): boolean =>
    analysis.flow.knownValuesOf(subclass.superClass).some(base => base.kind === 'class' && base.node === node);
  const classes = analysis.files.flatMap(file => file.find('ClassDeclaration', 'ClassExpression'));
  return !constructions(analysis).has(node) && classes.some(isBase);
}
