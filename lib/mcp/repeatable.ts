// A factory runs at the first message and may run again. This finds the work that must run once, at start-up.
import { closure, words } from '../collections';
import { constructorOf } from '../flow/calls';
import { isDeclared, isHolder, type Holder, type Value } from '../flow/values';
import {
  changedBy,
  evaluatedIn,
  evaluatedInAll,
  isFunction,
  isMember,
  keyOf,
  mayBeFunction,
  methodName,
  parentOf,
  type Invocation,
  type Node,
} from '../source/ast';
import { bindingOf, type Binding } from '../source/bindings';
import { isInTest, type Analysis } from './analysis';
import { effectOf } from './effects';
import { isSdk, isServer } from './flow/values';
import { isFreshObject } from './local-changes';
import { callbackOnlyLogs, isLogCall, isOnlyLogged } from './logging';
import { bodyOf, placesMaking, isInvocation, runnerOf, runsIn, type Runnable } from './reach';
import { runBy } from './runs';
import { isOfTest, isSchemaCall, isTextCall, runtimeCalleesOf } from './runtime-calls';

export const SET_UP_METHODS = words(`
  tool prompt resource registerTool registerPrompt registerResource registerCapabilities getCapabilities
  setRequestHandler setNotificationHandler removeRequestHandler removeNotificationHandler enable disable update remove`);

/** What the nodes call, apart from loggers. */
function calledBy(analysis: Analysis, nodes: Node[]): Runnable[] {
  const { flow } = analysis;
  const runners: Runnable[] = [];
  const callbacks: Runnable[] = [];
  for (const node of nodes) {
    const runs = runBy(analysis, node);
    const takesCallbacks = isInvocation(node) && node.arguments.some(mayBeFunction) && isTextCall(node);
    if ((runs.length === 0 && !takesCallbacks) || isLogCall(flow, node)) continue;
    runners.push(...runs);
    if (takesCallbacks) callbacks.push(...node.arguments.flatMap(given => flow.functionsOf(given)));
  }
  runners.push(...callbacks);
  // A test's double may stand in for any of them, but not in a program that serves.
  const isForTest = nodes[0] !== undefined && isInTest(analysis, nodes[0]);
  return isForTest ? runners : runners.filter(runner => !isInTest(analysis, runner));
}

/** Some code, and everything that it calls before it is done. */
export class Region {
  readonly nodes: Node[];
  private readonly runners: Set<Runnable>;
  private readonly roots: Set<Node>;
  private readonly skipped: Set<Node>;

  /** `excluded` are parts of the roots, or of what they call, that are evaluated at another time. */
  constructor(
    private readonly analysis: Analysis,
    roots: Node[],
    excluded: Node[] = [],
  ) {
    const called = (nodes: Node[]): Runnable[] => calledBy(analysis, nodes);
    this.skipped = new Set(excluded.flatMap(evaluatedIn));
    const kept = (nodes: Node[]): Node[] => (excluded.length > 0 ? nodes.filter(one => !this.skipped.has(one)) : nodes);
    this.roots = new Set(roots);
    const own = kept(evaluatedInAll([...this.roots]));
    this.runners = closure(called(own), runner => called(kept(bodyOf(runner))));
    this.nodes = own.concat(...[...this.runners].map(runner => kept(bodyOf(runner))));
  }

  has(node: Node): boolean {
    return (this.isInRoot(node) || runsIn(this.runners, node)) && !this.skipped.has(node);
  }

  private isInRoot(node: Node): boolean {
    for (let at: Node | undefined = node; at && !isFunction(at); at = parentOf(at)) if (this.roots.has(at)) return true;
    return false;
  }

  /** Whether each run of the region has its own copy of the variable or object. */
  makes(keeper: Binding | Holder): boolean {
    if ('identifier' in keeper) return this.has(keeper.identifier);
    return placesMaking(this.analysis, keeper).every(site => this.has(site));
  }

  /** The first thing in it that is not known to be safe to run late, or twice. */
  oneTimeWork(isAllowed: (node: Node) => boolean = () => false): Node | undefined {
    return this.nodes.find(node => !isAllowed(node) && !this.isRepeatable(node));
  }

  private isRepeatable(node: Node): boolean {
    if (node.type === 'ThrowStatement') return false;
    if (node.type === 'TaggedTemplateExpression') return callbackOnlyLogs(this.analysis.flow, node.tag);
    const target = changedBy(node);
    if (!target) return !isInvocation(node) || this.isRepeatableCall(node);
    if (!isMember(target))
      return evaluatedIn(target)
        .flatMap(name => bindingOf(name) ?? [])
        .every(binding => this.makes(binding));
    // `serveStdio` closes an instance that only answered a probe, which must not end the process.
    if (keyOf(target) === 'onclose' && node.type === 'AssignmentExpression')
      return callbackOnlyLogs(this.analysis.flow, node.right);
    return this.isOwnObject(target.object);
  }

  private isOwnObject(object: Node): boolean {
    if (isFreshObject(object) && this.has(bindingOf(object)?.identifier ?? object)) return true;
    const gaps = this.analysis.flow.unknownsOf(object).filter(({ cause }) => cause !== 'caller');
    if (gaps.some(({ cause, node }) => cause === 'entangled' || !isInTest(this.analysis, node))) return false;
    const runner = runnerOf(object);
    const values = this.analysis.flow
      .knownValuesOf(object)
      .filter(value => !isDeclared(value) && value.kind !== 'nothing' && !isOfTest(this.analysis, value));
    const inConstructor = values.some(value => value.kind === 'instance' && constructorOf(value.node) === runner);
    if (object.type === 'ThisExpression' && inConstructor) return true;
    const isOwn = (value: Value): boolean => isPartOfServer(value) || (isHolder(value) && this.makes(value));
    return values.length > 0 && values.every(isOwn);
  }

  private isRepeatableCall(call: Invocation): boolean {
    const { flow } = this.analysis;
    const { kind, target } = effectOf(this.analysis.flow, call);
    if (target) return this.isOwnObject(target);
    if (kind === 'sdk')
      return flow.functionsOf(call.callee).length > 0 || flow.knownValuesOf(call.callee).every(isSetUp);
    if (kind === 'unknown' && this.isKnownOutsideTests(call)) return true;
    return /^(pure|logs)$/.test(kind) || isLogCall(flow, call) || (kind === 'varies' && isOnlyLogged(flow, call));
  }

  /** The project's own functions are judged by their bodies, which are part of the region. */
  private isKnownOutsideTests(call: Invocation): boolean {
    const { flow } = this.analysis;
    const isInSight = (given: Node): boolean =>
      isFunction(given) || !/^(forEach|map|flatMap)$/.test(methodName(call) ?? '');
    if (isTextCall(call) && flow.functionsOf(call.callee).length === 0) return call.arguments.every(isInSight);
    if (isSchemaCall(flow, call)) return true;
    const callees = runtimeCalleesOf(this.analysis, call.callee) ?? [];
    const isKnown = (callee: Value): boolean =>
      callee.kind === 'function' || (callee.kind === 'member' && isPartOfServer(callee) && isSetUp(callee));
    return callees.length > 0 && callees.every(isKnown);
  }
}

const isPartOfServer = (value: Value): boolean =>
  isSdk(value.kind === 'member' ? value.owner : value, 'mcpServer', 'server', 'registered');

const isSetUp = (callee: Value): boolean => callee.kind !== 'member' || SET_UP_METHODS.has(callee.name);

/** Whether the server that `expression` gives is a new one on each run of the region. */
export function givesNewServer({ flow }: Analysis, region: Region, expression: Node): boolean {
  const keepers = flow.keepersOf(expression, value => isServer(value) && value.site !== undefined);
  const isMadeHere = flow.knownValuesOf(expression).some(value => isServer(value) && value.site !== undefined);
  return isMadeHere && keepers.every(keeper => 'declared' in keeper || region.makes(keeper));
}
