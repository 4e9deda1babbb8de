// Which code of a route a request runs, by whether it opens a session or resumes one. 2026-07-28 always opens.
import type * as t from '@babel/types';
import { closure, flatMap } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { isOnlyLogged } from '../../mcp/logging';
import { bodyOf, calledBy, isInvocation, runnerOf, type Runnable } from '../../mcp/reach';
import { initializeTests, comesAfter } from '../../mcp/serving/initialize-tests';
import { runnersLeadingTo } from '../../mcp/serving/request-scope';
import { requestedIds } from '../../mcp/serving/session-ids';
import { isSession, needsSession, truthForPost, truthOf } from '../../mcp/serving/session-tests';
import {
  alwaysLeaves,
  contains,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  isMember,
  parentOf,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { isNextCall } from './requests';
import { handleCalls, type SessionRoute } from './route';
import { answersRequest } from './session-checks';

export type Branch = t.IfStatement | t.ConditionalExpression;

export const isBranch = (node: Node): node is Branch =>
  node.type === 'IfStatement' || node.type === 'ConditionalExpression';

/** What a request does not run, given what the branch's condition says of it. */
export function armSkipped(branch: Branch, truth: boolean): Node[] {
  const [taken, skipped] = truth ? [branch.consequent, branch.alternate] : [branch.alternate, branch.consequent];
  const block = parentOf(branch);
  const rest = alwaysLeaves(taken) && isBlock(block) ? block.body.filter(later => comesAfter(branch, later)) : [];
  return skipped ? [skipped, ...rest] : rest;
}

/** The code below a branch that a POST without a session id is sure not to run. */
export function notForOpening(analysis: Analysis, route: SessionRoute, branch: Branch): Node[] {
  const truthOfPart = (part: Node): boolean | undefined => (needsSession(analysis, part) ? false : truthForPost(part));
  const truth = truthOf(analysis.flow, branch.test, truthOfPart) ?? route.settingAt?.(branch);
  return truth === undefined ? [] : armSkipped(branch, truth);
}

/** The nodes, and those of all that they call. */
function runFrom(analysis: Analysis, nodes: Node[]): Node[] {
  const runners = closure(calledBy(analysis, nodes), runner => calledBy(analysis, bodyOf(runner)));
  return [...nodes, ...flatMap(runners, bodyOf)];
}

/**
 * The statements of a function that are shown to run for a resumed request as well. They come before the point where
 * the two ways part, and do not depend on the session.
 */
export function statementsForEveryRequest(analysis: Analysis, route: SessionRoute, start: t.Function): Node[] {
  const { flow } = analysis;
  const openers = runnersLeadingTo(analysis, route.creation);
  const tests = new Set(initializeTests(analysis).map(({ node }) => node));
  const dependents = new Set<unknown>();
  const found: Node[] = [];

  const isAboutSession = (node: Node): boolean =>
    tests.has(node) ||
    dependents.has(bindingOf(node)) ||
    (requestedIds(analysis).has(node) && !isOnlyLogged(flow, node)) ||
    (/^Identifier$|(Call|Member)Expression$/.test(node.type) && isSession(flow, node));
  const decides = (root: Node): boolean => runFrom(analysis, evaluatedIn(root)).some(isAboutSession);
  const opens = (root: Node): boolean =>
    contains(root, route.creation) || calledBy(analysis, evaluatedIn(root)).some(callee => openers.has(callee));
  // A dead end, such as the 404 for a stale id, lets every request that will be served go on.
  const mayPart = (statement: Node): boolean => {
    const own = evaluatedIn(statement);
    const all = runFrom(analysis, own);
    const leaves = own.some(({ type }) => /^(Return|Break|Continue)Statement$/.test(type));
    const serves = (node: Node): boolean =>
      handleCalls(analysis).has(node) || tests.has(node) || isNextCall(analysis, node);
    return all.some(serves) || (leaves && !all.some(answersRequest));
  };

  const visit = (statements: Node[], seen: Set<Runnable>): void => {
    for (const statement of statements) {
      if (opens(statement)) return descend(statement, seen);
      if (statement.type === 'IfStatement' && !statement.alternate && route.settingAt?.(statement) === false) continue;
      if (!decides(statement)) found.push(statement);
      else if (mayPart(statement)) return;
      else for (const node of evaluatedIn(statement)) if (isSetHere(node)) dependents.add(bindingOf(node));
    }
  };
  const descend = (node: Node, seen: Set<Runnable>): void => {
    const inner = unwrapAwait(node);
    if (inner.type === 'BlockStatement') visit(inner.body, seen);
    else if (inner.type === 'TryStatement' && opens(inner.block)) descend(inner.block, seen);
    else if (inner.type === 'IfStatement' && !decides(inner.test)) {
      found.push(inner.test);
      descend([inner.consequent, inner.alternate].find(arm => arm && opens(arm)) ?? inner.test, seen);
    } else if (inner.type === 'ExpressionStatement') descend(inner.expression, seen);
    else if (inner.type === 'ReturnStatement' && inner.argument) descend(inner.argument, seen);
    else if (isCall(inner)) {
      const [callee, ...others] = flow.calleesOf(inner);
      if (callee && others.length === 0 && !seen.has(callee)) descend(callee.body, seen.add(callee));
    }
  };
  if (start.body.type === 'BlockStatement') visit(start.body.body, new Set([start]));
  else descend(start.body, new Set([start]));
  return found;
}

function isSetHere(node: Node): boolean {
  const [binding, parent] = [bindingOf(node), parentOf(node)];
  return (
    !!binding && (binding.identifier === node || (parent?.type === 'AssignmentExpression' && parent.left === node))
  );
}

/** Whether resumed requests pass through the function at all. They may be taken by a route in front of it. */
export function looksSessionsUp(analysis: Analysis, start: t.Function): boolean {
  const isLookUp = (node: Node): boolean =>
    ((isInvocation(node) && node.type !== 'NewExpression' && !analysis.flow.calleesOf(node).length) ||
      (isMember(node) && node.computed)) &&
    parentOf(node)?.type !== 'ExpressionStatement' &&
    isSession(analysis.flow, node);
  return runFrom(analysis, bodyOf(start)).some(isLookUp);
}

/** The functions of the route that the framework itself calls. */
export function entriesOf({ flow }: Analysis, { routes }: SessionRoute): t.Function[] {
  const isInner = (fn: t.Function): boolean =>
    flow.callersOf(fn).some(call => {
      const runner = runnerOf(call);
      return isFunction(runner) && runner !== fn && routes.has(runner);
    });
  return [...routes].filter(fn => !isInner(fn));
}
