// All the code that the request which opens a session runs.
import type * as t from '@babel/types';
import { NONE, closure, flatMap, getOrCreate } from '../../collections';
import { isInTest, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isLogCall } from '../../mcp/logging';
import { bodyOf, isInvocation, reachOf, runsIn, type Runnable } from '../../mcp/reach';
import { runBy } from '../../mcp/runs';
import { isForOtherVerbs } from '../../mcp/serving/http-verbs';
import {
  assignmentTo,
  descendantsOf,
  evaluatedIn,
  isClass,
  isFunction,
  isMember,
  keyOf,
  walk,
  type Invocation,
  type Member,
  type Node,
} from '../../source/ast';
import { isOfOpenSession } from './bookkeeping';
import { isFirstTimeOnly } from './first-time';
import { effectInRoute } from './requests';
import { handleCalls, headerReadersNear, type SessionRoute } from './route';
import { entriesOf, isBranch, looksSessionsUp, notForOpening, statementsForEveryRequest } from './ways';

const SESSION_HOOKS = ['sessionIdGenerator', 'onsessioninitialized', 'onsessionclosed'];

export class Opening {
  /** Where the request comes in: the route, and each middleware that looks at the session header. */
  readonly entries: t.Function[];
  /** The callbacks that run when a session begins or ends. */
  readonly hooks: Set<Runnable>;
  /** What a resumed request runs as well. */
  readonly forEveryRequest: Set<Node>;
  /** The functions that make the session's values, with the nodes of each that the request may run. */
  readonly runners: Set<Runnable>;
  readonly nodes: Set<Node>;
  /** What runs only once a session has an id, and so never for a 2026-07-28 request. */
  readonly onlyForSessions: Set<Runnable>;
  private readonly parts = new Map<Runnable, { nodes: Node[]; closures: t.Function[] }>();
  private readonly called = new Map<Runnable, Runnable[]>();

  constructor(
    private readonly analysis: Analysis,
    readonly route: SessionRoute,
  ) {
    const own = entriesOf(analysis, route).filter(entry => !isInTest(analysis, entry));
    const middlewares = middlewaresOf(analysis, route);
    const shared = [...own.filter(entry => looksSessionsUp(analysis, entry)), ...middlewares];
    const inFront = (route.middlewares ?? []).flatMap(middleware => analysis.flow.functionsOf(middleware));
    this.entries = [...own, ...middlewares, ...inFront];
    this.forEveryRequest = new Set(
      route.parting?.forEveryRequest ??
        shared.flatMap(entry => statementsForEveryRequest(analysis, route, entry)).flatMap(evaluatedIn),
    );
    this.runners = closure<Runnable>(this.entries, runner => this.calledIn(runner));
    this.nodes = new Set(flatMap(this.runners, runner => this.nodesOf(runner)));
    this.hooks = new Set([
      ...optionHooks(analysis, route),
      ...flatMap([...this.nodes, ...membersOfShared(analysis, route)], node => closeHooksAt(analysis, node)),
    ]);
    const afterId = closure<Runnable>(optionHooks(analysis, route, ['onsessioninitialized']), runner =>
      this.calledIn(runner),
    );
    this.onlyForSessions = new Set([...afterId].filter(runner => !this.runners.has(runner)));
  }

  has(place: Node): boolean {
    return runsIn(this.runners, place);
  }

  isForHooks(place: Node): boolean {
    return runsIn(reachOf(this.analysis, this.hooks), place);
  }

  /** Leaves out the arms for resumed sessions and other HTTP methods, and what is done only the first time. */
  nodesOf(runner: Runnable): Node[] {
    return this.partsOf(runner).nodes;
  }

  /** The functions that the request makes, whether or not it calls them. */
  get closures(): t.Function[] {
    return [...this.runners].flatMap(runner => this.partsOf(runner).closures);
  }

  calledIn(runner: Runnable): Runnable[] {
    return getOrCreate(this.called, runner, () => flatMap(this.nodesOf(runner), node => this.runBy(node)));
  }

  runBy(node: Node): Runnable[] {
    const { analysis } = this;
    if (!isInvocation(node)) return runBy(analysis, node);
    const runs = effectInRoute(analysis, node).runs.concat(putOffBy(analysis, node));
    return runs.length > 0 && !isLogCall(analysis.flow, node) ? runs : NONE;
  }

  private partsOf(runner: Runnable): { nodes: Node[]; closures: t.Function[] } {
    const known = this.parts.get(runner);
    if (known) return known;
    const parts = { nodes: [] as Node[], closures: [] as t.Function[] };
    const skipped = new Set(this.route.parting?.notTaken);
    for (const root of isClass(runner) ? runner.body.body : [...runner.params, runner.body]) {
      walk(root, node => {
        if (skipped.has(node)) return false;
        if (isFunction(node)) return !parts.closures.push(node);
        if (isFirstTimeOnly(node, runner)) return false;
        // A hook that runs is for a session, so its tests of one say nothing.
        if (isBranch(node) && !this.route.parting && !this.hooks?.has(runner))
          for (const arm of notForOpening(this.analysis, this.route, node)) skipped.add(arm);
        parts.nodes.push(node);
        return true;
      });
    }
    this.parts.set(runner, parts);
    return parts;
  }
}

/** What a timer runs, unless it is about the session, as one that ends an idle session is. */
function putOffBy(analysis: Analysis, call: Invocation): t.Function[] {
  if (analysis.flow.globalName(call.callee) !== 'setTimeout') return [];
  return analysis.flow
    .functionsOf(call.arguments[0])
    .filter(fn => !descendantsOf(fn).some(node => isOfOpenSession(analysis, node)));
}

function middlewaresOf(analysis: Analysis, { creation, routes }: SessionRoute): t.Function[] {
  const isMiddleware = (fn: t.Function): boolean =>
    !routes.has(fn) &&
    !isInTest(analysis, fn) &&
    analysis.flow.callersOf(fn).length === 0 &&
    !isForOtherVerbs(analysis, fn.body) &&
    !bodyOf(fn).some(node => handleCalls(analysis).has(node));
  return headerReadersNear(analysis, creation).filter(isFunction).filter(isMiddleware);
}

export function optionHooks({ flow }: Analysis, { creation }: SessionRoute, keys = SESSION_HOOKS): t.Function[] {
  return keys.flatMap(key => flow.functionsAt(creation.arguments[0], key));
}

/** The `onclose` of a shared server is set at start-up, and runs whenever one of its stand-ins closes. */
function membersOfShared(analysis: Analysis, { isShared, servers }: SessionRoute): Node[] {
  const isOnShared = ({ object }: Member): boolean =>
    analysis.flow.sdkValuesOf(object, 'server').some(({ site }) => servers.includes(site));
  return isShared ? runtimeFiles(analysis).flatMap(file => file.members.filter(isOnShared)) : [];
}

function closeHooksAt({ flow }: Analysis, node: Node): t.Function[] {
  return isMember(node) && keyOf(node) === 'onclose' ? flow.functionsOf(assignmentTo(node)?.right) : [];
}
