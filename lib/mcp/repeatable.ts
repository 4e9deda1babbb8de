// A factory runs at the first message and may run again. This finds the work that must run once, at start-up.
import { closure, groupBy, words } from '../collections';
import { compiledAsyncBody } from '../flow/builtins';
import { constructorOf } from '../flow/calls';
import { GLOBAL, HELPER, isDeclared, isHolder, isSdk, isServer, type Holder, type Value } from '../flow/values';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';
import {
  calledMember,
  changedBy,
  closest,
  evaluatedIn,
  isClass,
  isMember,
  keyOf,
  methodName,
  parentOf,
  userOf,
  type Member,
  type Node,
} from '../source/ast';
import { bindingOf, type Binding } from '../source/bindings';
import { fact, type Analysis } from './analysis';
import { callbackOnlyLogs, isLogCall } from './logging';
import { MUTATORS, PURE_METHODS, TEXT_AND_LIST_METHODS, isPureGlobal, isPureModule } from './pure';
import { bodyOf, calledBy, constructions, isInvocation, runnerOf, runsIn, type Runnable } from './reach';

const SET_UP_METHODS = words(`
  tool prompt resource registerTool registerPrompt registerResource registerCapabilities getCapabilities
  setRequestHandler setNotificationHandler removeRequestHandler removeNotificationHandler enable disable update remove`);

const gettersByKey = fact(({ files }) => {
  const methods = files.flatMap(file => file.find('ClassMethod', 'ClassPrivateMethod', 'ObjectMethod'));
  return groupBy(
    methods.filter(({ kind }) => kind === 'get'),
    keyOf,
  );
});

function gettersReadBy(analysis: Analysis, member: Member): Runnable[] {
  const getters = gettersByKey(analysis).get(keyOf(member)) ?? [];
  const isOwner = (value: Value, getter: Node): boolean =>
    isHolder(value) && (value.node === parentOf(getter) || value.node === closest(getter, isClass));
  return getters.filter(getter => analysis.flow.knownValuesOf(member.object).some(value => isOwner(value, getter)));
}

/** What the nodes call, with getters and the callbacks of built-ins, which the flow sees only for lists that it knows. */
function runBy(analysis: Analysis, nodes: Node[]): Runnable[] {
  const { flow } = analysis;
  const calls = nodes.filter(isInvocation).filter(call => !isLogCall(flow, call));
  const builtins = calls.filter(
    call => PURE_METHODS.has(methodName(call) ?? '') || isPureGlobal(flow.globalName(call.callee)),
  );
  return [
    ...calledBy(analysis, calls),
    ...builtins.flatMap(call => call.arguments.flatMap(argument => flow.functionsOf(argument))),
    ...nodes.filter(isMember).flatMap(member => gettersReadBy(analysis, member)),
  ];
}

/** Some code, and everything that it calls before it is done. */
export class Region {
  readonly nodes: Node[];
  private readonly runners: Set<Runnable>;
  private readonly own: Set<Node>;

  /** `excluded` are parts of the roots that are evaluated elsewhere. */
  constructor(
    private readonly analysis: Analysis,
    roots: Node[],
    excluded: Node[] = [],
  ) {
    const called = (nodes: Node[]): Runnable[] => runBy(analysis, nodes);
    this.own = new Set(roots.flatMap(evaluatedIn));
    for (const node of excluded.flatMap(evaluatedIn)) this.own.delete(node);
    this.runners = closure(called([...this.own]), runner => called(bodyOf(analysis, runner)));
    this.nodes = [...this.own, ...[...this.runners].flatMap(runner => bodyOf(analysis, runner))];
  }

  has(node: Node): boolean {
    return this.own.has(node) || runsIn(this.runners, node);
  }

  /** Whether each run of the region has its own copy of the variable or object. */
  makes(keeper: Binding | Holder): boolean {
    if ('identifier' in keeper) return this.has(keeper.identifier);
    if (keeper.kind !== 'instance') return this.has(keeper.node);
    return (constructions(this.analysis).get(keeper.node) ?? []).every(site => this.has(site));
  }

  /** The first thing in it that is not known to be safe to run late, or twice. */
  oneTimeWork(isAllowed: (node: Node) => boolean = () => false): Node | undefined {
    return this.nodes.find(node => !isAllowed(node) && !this.isRepeatable(node));
  }

  private isRepeatable(node: Node): boolean {
    if (node.type === 'ThrowStatement') return false;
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
    const runner = runnerOf(object);
    const values = this.analysis.flow
      .knownValuesOf(object)
      .filter(value => !isDeclared(value) && value.kind !== 'nothing');
    const inConstructor = values.some(value => value.kind === 'instance' && constructorOf(value.node) === runner);
    if (object.type === 'ThisExpression' && inConstructor) return true;
    const isOwn = (value: Value): boolean => isPartOfServer(value) || (isHolder(value) && this.makes(value));
    return values.length > 0 && values.every(isOwn);
  }

  private isRepeatableCall(call: Node & { callee: Node }): boolean {
    const { flow } = this.analysis;
    if (isLogCall(flow, call) || compiledAsyncBody(call) || call.callee.type === 'Super') return true;
    const callees = flow
      .knownValuesOf(call.callee)
      .filter(({ kind }) => !['signature', 'nothing', 'module'].includes(kind));
    // In a subclass of a server, the flow also takes each method of the project's own for one of the SDK's.
    const isOwnMethod = callees.some(({ kind }) => kind === 'function');
    const isRepeatable = (callee: Value): boolean =>
      isRepeatableCallee(callee) || (isOwnMethod && callee.kind === 'member');
    if (callees.length > 0 && callees.every(isRepeatable)) return true;
    const [receiver, name = ''] = [calledMember(call)?.object, methodName(call)];
    if (userOf(call)?.type === 'AwaitExpression') return false;
    const foreign = callees.filter(
      value => 'module' in value && value.module !== GLOBAL && !isPureModule(value.module),
    );
    if (foreign.length > 0) return TEXT_AND_LIST_METHODS.has(name) && foreign.every(({ kind }) => kind === 'foreign');
    if (receiver && MUTATORS.has(name)) return this.isOwnObject(receiver);
    return PURE_METHODS.has(name) || (['call', 'apply'].includes(name) && flow.calleesOf(call).length > 0);
  }
}

const isPartOfServer = (value: Value): boolean =>
  isSdk(value.kind === 'member' ? value.owner : value, 'mcpServer', 'server', 'registered');

function isRepeatableCallee(callee: Value): boolean {
  if (callee.kind === 'member')
    return callee.owner.kind === 'zod' ? !/parse/i.test(callee.name) : SET_UP_METHODS.has(callee.name);
  if (callee.kind !== 'import') return callee.kind === 'function' || callee.kind === 'class';
  const { module, name } = callee;
  if (module === GLOBAL) return isPureGlobal(name);
  if (module === HELPER) return name === 'zod3';
  return isZodSpecifier(module) || isPureModule(module) || parseSpecifier(module) !== undefined;
}

/** Whether the server that `expression` gives is a new one on each run of the region. */
export function givesNewServer({ flow }: Analysis, region: Region, expression: Node): boolean {
  const keepers = flow.keepersOf(expression, value => isServer(value) && value.site !== undefined);
  const isMadeHere = flow.knownValuesOf(expression).some(value => isServer(value) && value.site !== undefined);
  return isMadeHere && keepers.every(keeper => 'declared' in keeper || region.makes(keeper));
}
