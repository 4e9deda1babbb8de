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
  mayBeFunction,
  parentOf,
  type Invocation,
  type Member,
  type Node,
} from '../source/ast';
import { fact, type Analysis } from './analysis';

export const isInvocation = (node: Node): node is Invocation => isCall(node) || node.type === 'NewExpression';

interface Body {
  nodes: Node[];
  invocations: Invocation[];
  members: Member[];
}

/** An edit leaves a function's nodes as they are, or replaces them all. */
const bodies = new WeakMap<Node, Body>();

function partsOf(owner: Runnable): Body {
  let body = bodies.get(owner);
  if (!body) {
    const nodes = evaluatedInAll(isClass(owner) ? owner.body.body : [...owner.params, owner.body]);
    bodies.set(owner, (body = { nodes, invocations: nodes.filter(isInvocation), members: nodes.filter(isMember) }));
  }
  return body;
}

/** The nodes that run when a function does. For a class, those that set its fields. */
export const bodyOf = (owner: Runnable): Node[] => partsOf(owner).nodes;
export const invocationsIn = (owner: Runnable): Invocation[] => partsOf(owner).invocations;

export type Runnable = t.Function | t.Class;

/** The functions that these nodes call, and the classes that they construct. */
export function calledBy({ flow }: Analysis, nodes: Node[]): Runnable[] {
  const called: Runnable[] = [];
  for (const call of nodes.filter(isInvocation)) {
    called.push(...flow.calleesOf(call));
    if (call.type === 'NewExpression') called.push(...flow.knownOfKind(call.callee, 'class').map(({ node }) => node));
  }
  return called;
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
  const [{ flow }, handlers, accessors] = [analysis, handlerFunctions(analysis), accessorsByKey(analysis)];
  const findNext = (owner: Runnable): Runnable[] => {
    const { invocations, members } = partsOf(owner);
    const next = calledBy(analysis, invocations);
    for (const call of invocations) {
      if (flow.calleesOf(call).length > 0) continue;
      for (const argument of call.arguments.filter(mayBeFunction))
        next.push(...flow.functionsOf(argument).filter(fn => !handlers.has(fn)));
    }
    for (const member of members) if (accessors.has(keyOf(member))) next.push(...accessorsAt(analysis, member));
    return next;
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
