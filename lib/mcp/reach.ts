// Which functions can run on behalf of which.
import type * as t from '@babel/types';
import { closure, getOrCreate, groupBy } from '../collections';
import { isHolder, type Holder } from '../flow/values';
import {
  closest,
  enclosingFunction,
  evaluatedInAll,
  isCall,
  isClass,
  isFunction,
  isMember,
  keyOf,
  parentOf,
  type Invocation,
  type Member,
  type Node,
} from '../source/ast';
import { fact, type Analysis } from './analysis';

export const isInvocation = (node: Node): node is Invocation => isCall(node) || node.type === 'NewExpression';

const bodies = fact(() => new Map<Node, Node[]>());

/** The nodes that run when a function does. For a class, those that set its fields. */
export function bodyOf(analysis: Analysis, owner: t.Function | t.Class): Node[] {
  const parts = (): Node[] => (isClass(owner) ? owner.body.body : [...owner.params, owner.body]);
  return getOrCreate(bodies(analysis), owner, () => evaluatedInAll(parts()));
}

export type Runnable = t.Function | t.Class;

/** The functions that these nodes call, and the classes that they construct. */
export function calledBy({ flow }: Analysis, nodes: Node[]): Runnable[] {
  return nodes.filter(isInvocation).flatMap(call => {
    const classes = call.type === 'NewExpression' ? flow.knownValuesOf(call.callee) : [];
    return [...flow.calleesOf(call), ...classes.flatMap(value => (value.kind === 'class' ? [value.node] : []))];
  });
}

const accessorsByKey = fact(({ files }) => {
  const methods = files.flatMap(file => file.find('ClassMethod', 'ClassPrivateMethod', 'ObjectMethod'));
  return groupBy(
    methods.filter(({ kind }) => kind === 'get' || kind === 'set'),
    keyOf,
  );
});

/** The getters and setters that using this property may run. */
export function accessorsAt(analysis: Analysis, member: Member): Runnable[] {
  const { flow } = analysis;
  const accessors = accessorsByKey(analysis).get(keyOf(member)) ?? [];
  if (accessors.length === 0) return [];
  const owners = [
    ...closure(flow.knownValuesOf(member.object).filter(isHolder), owner => flow.basesOf(owner).filter(isHolder)),
  ];
  return accessors.filter(one => owners.some(({ node }) => node === parentOf(one) || node === closest(one, isClass)));
}

const handlerFunctions = fact(({ handlers }) => new Set(handlers.flatMap(({ functions }) => functions)));

const nextRunners = fact(() => new Map<Runnable, Runnable[]>());

/** All that `starts` call, and the callbacks that they hand to anything but the SDK's registration methods. */
export function reachOf(analysis: Analysis, starts: Iterable<Runnable>): Set<Runnable> {
  const handlers = handlerFunctions(analysis);
  const findNext = (owner: Runnable): Runnable[] => {
    const body = bodyOf(analysis, owner);
    const handed = body
      .filter(isInvocation)
      .flatMap(call => (analysis.flow.calleesOf(call).length > 0 ? [] : call.arguments));
    const callbacks = handed.flatMap(argument => analysis.flow.functionsOf(argument)).filter(fn => !handlers.has(fn));
    const accessors = body.filter(isMember).flatMap(member => accessorsAt(analysis, member));
    return [...calledBy(analysis, body), ...callbacks, ...accessors];
  };
  return closure<Runnable>(starts, owner => getOrCreate(nextRunners(analysis), owner, () => findNext(owner)));
}

/** All that can run while the SDK handles a request. */
export const handlerReach = fact(analysis => reachOf(analysis, handlerFunctions(analysis)));

/** The function, or the class with a field, whose running evaluates the node. Nothing at the top of a module. */
export function runnerOf(node: Node): Runnable | undefined {
  for (let ancestor = parentOf(node); ancestor; ancestor = parentOf(ancestor)) {
    if (isFunction(ancestor)) return ancestor;
    const owner = ancestor.type === 'ClassBody' ? parentOf(ancestor) : undefined;
    if (isClass(owner)) return owner;
  }
  return undefined;
}

export function runsIn(runners: Set<Runnable>, node: Node): boolean {
  const runner = runnerOf(node);
  return runner !== undefined && runners.has(runner);
}

/** Whether the node is written inside one of the functions, at any depth. */
export function isWrittenIn(runners: Set<Runnable>, node: Node): boolean {
  for (let fn = enclosingFunction(node); fn; fn = enclosingFunction(fn)) if (runners.has(fn)) return true;
  return false;
}

/** Where the instances of each class are made. */
export const constructions = fact(({ files, flow }) => {
  const sites = new Map<Node, t.NewExpression[]>();
  for (const node of files.flatMap(file => file.find('NewExpression'))) {
    for (const value of flow.knownValuesOf(node.callee)) {
      if (value.kind === 'class') getOrCreate(sites, value.node, () => []).push(node);
    }
  }
  return sites;
});

/** Where the object is made. For an instance, that is each `new` of its class. */
export const placesMaking = (analysis: Analysis, { kind, node }: Holder): Node[] =>
  kind === 'instance' ? (constructions(analysis).get(node) ?? []) : [node];
