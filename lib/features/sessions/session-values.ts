// Which expressions may hold something that was made for one session.
import { flatMap, getOrCreate } from '../../collections';
import { isDeclared, isHolder, type Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import { isFreshObject, variablesSetBy } from '../../mcp/local-changes';
import { isLogCall } from '../../mcp/logging';
import { invocationsIn, placesMaking, isInvocation, runsIn, type Runnable } from '../../mcp/reach';
import { evaluatedIn, isFunction, methodName, type Invocation, type Node } from '../../source/ast';
import { MadeInCall } from './made-in-call';
import { contentsOf, isPrimitive, objectPartsOf, operandsOf } from './parts';
import { effectInRoute, isOfRequest } from './requests';
import { requestParameters } from './route';
import { isVarying, variesIn } from './varying';

/**
 * - `request`: read from the request. Each request of a client brings the same again.
 * - `object`: made for the session, so what is changed in it is gone after a request.
 * - `varying`: different each time that it is made, as a random id or the clock is.
 */
type Origin = 'request' | 'object' | 'varying';

/** Built-in methods that give what already exists. */
const MAKES_NOTHING = /^(at|bind|catch|finally|find|findLast|get|getStore|then)$/;

/** Routes often share their handlers. */
const computedByRunner = fact(() => new Map<Runnable, Node[]>());

/** The code that is run anew for each server. */
export interface Making {
  nodes: ReadonlySet<Node>;
  /** Whether the variable or function at this place is made by it. */
  has(place: Node): boolean;
}

/** The flow follows literals and instances by itself. What it has no value for is traced through it. */
export class SessionValues {
  private readonly traced = new Map<Node, Origin>();
  /** Values that are known to hold nothing of the session, at any depth. */
  private readonly unrelated = new Set<Value>();

  constructor(
    private readonly analysis: Analysis,
    private readonly making: Making,
    /** What may run once the session is open. */
    private readonly later: Set<Runnable>,
  ) {
    for (const parameter of requestParameters(analysis)) {
      if (making.has(parameter)) this.tracePattern(parameter, 'request');
    }
    for (const node of making.nodes) this.trace(node, this.originAt(node));
    const computedIn = (runner: Runnable): Node[] =>
      getOrCreate(computedByRunner(analysis), runner, () =>
        invocationsIn(runner).filter(node => this.isComputed(node) && this.mayPassOn(node)),
      );
    const computed = [...[...making.nodes].filter(node => this.isComputed(node)), ...flatMap(later, computedIn)];
    for (let known = -1; known < this.traced.size;) {
      known = this.traced.size;
      for (const node of computed) this.follow(node);
    }
  }

  /** Whether the node may hold a traced value of one of these origins, or a part of one. */
  has(node: Node, ...origins: Origin[]): boolean {
    const sources = this.analysis.flow.tracesOf(node);
    return sources.length > 0 && sources.some(source => origins.includes(this.traced.get(source)!));
  }

  /** Whether a change to the node may be a change to something of the session. */
  isOwn(node: Node): boolean {
    const isClosure = this.analysis.flow.functionsOf(node).some(fn => this.making.has(fn));
    return this.has(node, 'object', 'varying', 'request') || this.isOwnObject(node) || isClosure;
  }

  /** Whether the node may be an object that no other session has. */
  isOwnObject(node: Node): boolean {
    return this.analysis.flow.knownValuesOf(node).some(value => this.isOwnValue(value));
  }

  /** Like `isOwn` and `exposes`, for code that runs later: what a handler's call makes is not the session's. */
  isKept(node: Node): boolean {
    return !isFreshObject(node) && this.isOwn(node) && !new MadeInCall(this.analysis, this, this.later).has(node);
  }

  exposesKept(node: Node): boolean {
    return this.exposes(node) && this.exposes(node, new MadeInCall(this.analysis, this, this.later).has);
  }

  /** Whether code that is given the node could get at an object of the session, and so change it. */
  exposes(node: Node, isMadeInCall: (part: Node) => boolean = () => false): boolean {
    const { flow } = this.analysis;
    const parts = objectPartsOf(this.analysis, node);
    if (parts.length === 0) return false;
    if (parts.some(part => this.has(part, 'object') && !isMadeInCall(part))) return true;
    const valuesIn = (part: Node): Value[] => {
      const known = flow.knownValuesOf(part);
      if (!known.some(value => this.isOwnValue(value)) || !isMadeInCall(part)) return known;
      // A literal that has no name holds only its parts.
      return /^(Object|Array)Expression$/.test(part.type) ? [] : flatMap(known, one => contentsOf(this.analysis, one));
    };
    const values = new Set<Value>();
    const meet = (value: Value): unknown => this.unrelated.has(value) || values.add(value);
    for (const part of parts) valuesIn(part).forEach(meet);
    for (const value of values) {
      if (this.isOwnValue(value)) return true;
      contentsOf(this.analysis, value).forEach(meet);
    }
    for (const value of values) this.unrelated.add(value);
    return false;
  }

  isOwnValue(value: Value): boolean {
    if (isSdk(value, 'mcpServer', 'server', 'registered', 'context', 'httpTransport', 'sseTransport')) return true;
    if (!isHolder(value) || isDeclared(value) || value.kind === 'function') return false;
    return placesMaking(this.analysis, value).some(place => this.making.nodes.has(place));
  }

  private trace(node: Node, origin: Origin | undefined): void {
    if (!origin || this.traced.get(node) === 'varying') return;
    this.traced.set(node, origin);
    this.analysis.flow.trace(node);
  }

  private tracePattern(pattern: Node, origin: Origin): void {
    for (const { identifier } of variablesSetBy(pattern)) this.trace(identifier, origin);
  }

  private originAt(node: Node): Origin | undefined {
    const { analysis, later } = this;
    // A function that handlers call too would look as if it gave them the session's value. So its call is traced.
    const isOnlySetUp = !runsIn(later, node);
    if (isOnlySetUp && isVarying(analysis, later, node)) return 'varying';
    if (!isInvocation(node) || isLogCall(analysis.flow, node)) return undefined;
    const { kind, runs } = effectInRoute(analysis, node);
    if (
      isOnlySetUp &&
      (kind === 'varies' ||
        variesIn(
          analysis,
          runs.filter(callee => later.has(callee)),
        ))
    )
      return 'varying';
    if (runs.some(callee => isFunction(callee) && callee.generator)) return 'object';
    if (/^(sdk|changes|varies)$/.test(kind) || isOfRequest(analysis, node)) return undefined;
    // What unseen code makes of the request is taken to be the same each time, as a verified user is.
    if (/^(unknown|asks|tells)$/.test(kind)) return !isOnlySetUp || this.takesRequest(node) ? 'object' : 'varying';
    return this.isFollowed(node) || isPrimitive(this.analysis, node) ? undefined : 'object';
  }

  /** Whether the flow has a value of its own for whatever the call makes. */
  private isFollowed(call: Invocation): boolean {
    const { flow } = this.analysis;
    const isResult = (value: Value): boolean =>
      value.kind === 'zod'
        ? value.role === 'schema'
        : value.kind === 'instance' || (isHolder(value) && value.node === call);
    const isOwnCode = flow.functionsOf(call.callee).length > 0 || /^(call|apply)$/.test(methodName(call) ?? '');
    return isOwnCode || MAKES_NOTHING.test(methodName(call) ?? '') || flow.knownValuesOf(call).some(isResult);
  }

  private takesRequest(call: Invocation): boolean {
    const isValue = ({ type }: Node): boolean => /^Identifier$|Expression$/.test(type);
    return operandsOf(call)
      .flatMap(evaluatedIn)
      .some(node => isValue(node) && this.has(node, 'request', 'object'));
  }

  /** The flow does not follow a value through operators and most built-ins, so their results are traced as well. */
  private isComputed(node: Node): boolean {
    if (operandsOf(node).length === 0) return false;
    if (!isInvocation(node)) return true;
    const isOwnCode = this.analysis.flow.knownValuesOf(node.callee).some(({ kind }) => /^(function|class)$/.test(kind));
    return !isOwnCode && /^(pure|checks)$/.test(effectInRoute(this.analysis, node).kind);
  }

  /** A call that gives a primitive and runs no callback takes an object nowhere. */
  private mayPassOn(call: Invocation): boolean {
    return !isPrimitive(this.analysis, call) || effectInRoute(this.analysis, call).runs.length > 0;
  }

  private follow(node: Node): void {
    const { analysis, making } = this;
    const { flow } = analysis;
    const isCall = isInvocation(node);
    const isSetUp = making.nodes.has(node) && !runsIn(this.later, node);
    if (!isCall && !isSetUp) return;
    const operands = operandsOf(node);
    const varies = isSetUp && operands.some(operand => this.has(operand, 'varying'));
    if (varies && !(isCall && isOfRequest(analysis, node))) return this.trace(node, 'varying');
    if (!isCall || !this.mayPassOn(node) || !operands.some(operand => this.exposes(operand))) return;
    if (!isPrimitive(analysis, node) && flow.unknownsOf(node).some(gap => gap.node === node))
      this.trace(node, 'object');
    const isUnseen = (callback: Runnable): boolean =>
      !flow.calleesOf(node).some(callee => callee === callback) ||
      operands.some(operand => this.has(operand, 'object'));
    const callbacks = effectInRoute(analysis, node).runs.filter(isFunction).filter(isUnseen);
    for (const parameter of callbacks.flatMap(({ params }) => params)) this.tracePattern(parameter, 'object');
  }
}
