// On 2026-07-28, all that ran once for a session runs for each request. Only what is known to be harmless may.
import { closure, getOrCreate } from '../../collections';
import { isDeclared, isHolder, type Value } from '../../flow/values';
import type { Analysis } from '../../mcp/analysis';
import { isSdk } from '../../mcp/flow/values';
import { hasStatelessMiddlewares } from '../../mcp/library-calls';
import { isFreshObject, isLocalTo, variablesSetBy } from '../../mcp/local-changes';
import { callbackOnlyLogs, isLogCall, isOnlyLogged } from '../../mcp/logging';
import { constructions, placesMaking, isInvocation, isWrittenIn, runnerOf, type Runnable } from '../../mcp/reach';
import { SET_UP_METHODS } from '../../mcp/repeatable';
import { sharedBehind } from '../../mcp/serving/connections';
import { isWaived } from '../../rules/markers';
import { observe, type Observation, type Phrase } from '../../rules/observation';
import { changedBy, isClass, isMember, keyOf, methodName, type Invocation, type Node } from '../../source/ast';
import { keepsBooks, passesSessionOn, surveysSessions } from './bookkeeping';
import { nameFor } from './names';
import { optionHooks, type Opening } from './opening';
import { effectInRoute, isOfRequest } from './requests';
import { SESSION_STATE } from './rules';

/** Why a node may not run for each request, as the rest of a sentence that begins with "it". */
interface Work {
  node: Node;
  does: string;
}

const OPENS_OR_CLOSES = /^(connect|close|start|handleRequest|handlePostMessage|isConnected|getClient\w+)$/;
/** The SDK's own hooks. What they do is checked where they run. */
const HOOK = /^(on(close|error|initialized|message)|fallback\w+Handler)$/;

export function onceWork(analysis: Analysis, opening: Opening): Observation[] {
  const judge = new Judge(analysis, opening);
  const frame = frameOf(analysis, opening);
  const found: Observation[] = [];
  const runners = new Set<Runnable>([...opening.entries, ...opening.hooks]);
  for (const runner of runners) {
    for (const node of opening.nodesOf(runner)) {
      const called = opening.runBy(node);
      for (const callee of called) if (frame.has(callee)) runners.add(callee);
      if (opening.forEveryRequest.has(node)) continue;
      const work = judge.workAt(node) ?? judge.workIn(called.filter(callee => !frame.has(callee)));
      if (work)
        found.push(observe(SESSION_STATE, node, describe(node, work, isWrittenIn(opening.hooks, node)), 'once'));
    }
  }
  const unknown = (opening.route.middlewares ?? []).filter(middleware => isUnknownMiddleware(analysis, middleware));
  const does = 'is not known to be harmless';
  return [
    ...found,
    ...unknown.map(node => observe(SESSION_STATE, node, describe(node, { node, does }, false), 'once')),
  ];
}

function isUnknownMiddleware({ flow }: Analysis, middleware: Node): boolean {
  const functions = flow.allFunctionsOf(middleware);
  if (Array.isArray(functions) && functions.length > 0) return false;
  const values = flow.knownValuesOf(middleware);
  return values.length === 0 || !values.every(value => 'module' in value && hasStatelessMiddlewares(value.module));
}

/** One-way messages about a new session. No client misses them, but whoever reads them does. */
export function lostReports(analysis: Analysis, opening: Opening): Observation[] {
  const tells = (node: Node): boolean => isInvocation(node) && effectInRoute(analysis, node).kind === 'tells';
  const leadsToReport = (node: Node): boolean =>
    [...closure(opening.runBy(node), runner => opening.calledIn(runner))].some(runner =>
      opening.nodesOf(runner).some(tells),
    );
  const obstacle = 'This reports a new session. A 2026-07-28 client opens none, and so is not counted.';
  return optionHooks(analysis, opening.route, ['onsessioninitialized'])
    .flatMap(hook => opening.nodesOf(hook))
    .filter(node => tells(node) || leadsToReport(node))
    .map(node => observe(SESSION_STATE, node, obstacle, 'report'));
}

function describe(node: Node, work: Work, isInHook: boolean): Phrase {
  const when = isInHook
    ? 'This is meant for when a session begins or ends, and 2026-07-28 has none'
    : 'This runs once for a session, and would run for each 2026-07-28 request';
  return work.node === node ? [`${when}: it ${work.does}.`] : [`${when}: at `, work.node, ` it ${work.does}.`];
}

/**
 * The functions that make up the route and build its server. Each obstacle in them gets a TODO of its own, while any
 * other function gets one at its call.
 */
function frameOf(analysis: Analysis, opening: Opening): Set<Runnable> {
  const { flow } = analysis;
  const places = [opening.route.creation, ...opening.route.servers, ...analysis.handlers.map(({ node }) => node)];
  const runnersOf = (nodes: (Node | undefined)[]): Runnable[] =>
    nodes.flatMap(node => (node && opening.nodes.has(node) && runnerOf(node)) || []);
  return closure([...opening.route.routes, ...runnersOf(places)], runner =>
    runnersOf(isClass(runner) ? (constructions(analysis).get(runner) ?? []) : flow.callersOf(runner)),
  );
}

class Judge {
  private readonly firstWork = new Map<Runnable, Work | undefined>();

  constructor(
    private readonly analysis: Analysis,
    private readonly opening: Opening,
  ) {}

  workIn(runners: Runnable[]): Work | undefined {
    const { opening } = this;
    const ownWork = (runner: Runnable): Work | undefined =>
      getOrCreate(this.firstWork, runner, () =>
        opening
          .nodesOf(runner)
          .map(node => this.workAt(node))
          .find(work => work && !isWaived(work.node, SESSION_STATE)),
      );
    return [...closure(runners, runner => opening.calledIn(runner))].map(ownWork).find(Boolean);
  }

  workAt(node: Node): Work | undefined {
    const does = this.objection(node);
    return does === undefined ? undefined : { node, does };
  }

  private objection(node: Node): string | undefined {
    const { analysis } = this;
    if (passesSessionOn(analysis, node)) return 'gives handlers something that is kept for the session';
    if (isInvocation(node)) return this.objectionToCall(node);
    if (node.type === 'TaggedTemplateExpression' && !callbackOnlyLogs(analysis.flow, node.tag)) return unseen(node.tag);
    if (surveysSessions(analysis, node) && !isOnlyLogged(analysis.flow, node)) return 'looks at the other sessions';
    const target = changedBy(node);
    if (!target || keepsBooks(analysis, node, target)) return undefined;
    if (!isMember(target)) {
      const shared = variablesSetBy(target).find(
        variable => !this.opening.has(variable.identifier) && !isLocalTo(variable, node),
      );
      return shared && `changes ${shared.name}, which all sessions share`;
    }
    const owner = sharedBehind(analysis.flow, target.object) ?? target.object;
    if (analysis.flow.knownValuesOf(owner).some(({ kind }) => kind === 'sdk')) {
      const isOwnField = target.object.type === 'ThisExpression' && this.isOwnObject(target.object);
      return HOOK.test(keyOf(target) ?? '') || isOwnField
        ? undefined
        : `keeps ${nameFor(target)} on an object of the SDK`;
    }
    return this.objectionToChange(target.object);
  }

  private objectionToCall(call: Invocation): string | undefined {
    const { analysis } = this;
    const { flow } = analysis;
    const { kind, target, unknown } = effectInRoute(analysis, call);
    if (/^(pure|checks|varies|logs)$/.test(kind) || isLogCall(flow, call)) return undefined;
    if (target) return keepsBooks(analysis, call, target) ? undefined : this.objectionToChange(target);
    if (kind === 'tells' && this.opening.onlyForSessions.has(runnerOf(call)!)) return undefined;
    if (kind === 'asks' || kind === 'tells') return `sends a request with ${nameFor(call.callee)}`;
    if (kind === 'sdk') {
      const name = flow.knownValuesOf(call.callee).some(value => value.kind === 'member')
        ? methodName(call)
        : undefined;
      const isSetUp =
        name === undefined || SET_UP_METHODS.has(name) || OPENS_OR_CLOSES.test(name) || /^(bind|call)$/.test(name);
      return isSetUp ? undefined : `calls ${name} on an object of the SDK`;
    }
    const global = flow.globalName(call.callee) ?? '';
    const isTimer = global === 'setTimeout' && this.opening.onlyForSessions.has(runnerOf(call)!);
    if (isTimer || /^clear(Timeout|Interval)$/.test(global)) return undefined;
    // Whatever makes a request end the process would have made a new session end it. No request runs a close hook so soon.
    if (global === 'process.exit' && !this.opening.isForHooks(call)) return undefined;
    // One file alone is held anyway, and the rest of the project may well be in sight then.
    if (unknown?.cause === 'unresolved' && !analysis.project.isWhole) return undefined;
    return unseen(call.callee, unknown?.hidesCode ? unknown.reason : undefined);
  }

  private objectionToChange(object: Node): string | undefined {
    const isHarmless = isFreshObject(object) || this.isOwnObject(object) || isOfRequest(this.analysis, object);
    return isHarmless ? undefined : `changes ${nameFor(object)}, which is not shown to be the session's own`;
  }

  private isOwnObject(object: Node): boolean {
    const { analysis, opening } = this;
    const values = analysis.flow.valuesOf(object);
    const isOwn = (value: Value): boolean => {
      if (value.kind === 'foreign') return value.node !== undefined && opening.nodes.has(value.node);
      if (!isHolder(value)) return isSdk(value, 'mcpServer', 'server') || value.kind === 'nothing';
      return isDeclared(value) || placesMaking(analysis, value).every(place => opening.nodes.has(place));
    };
    return Array.isArray(values) && values.length > 0 && values.every(isOwn);
  }
}

const unseen = (callee: Node, reason = 'is not known to be harmless'): string =>
  `calls ${nameFor(callee)}, which ${reason}`;
