// Tells a check that may refuse a request from the bookkeeping that goes with resuming a session.
import type * as t from '@babel/types';
import { getOrCreate } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { isLogCall } from '../../mcp/logging';
import { bodyOf, isInvocation, reachOf, runsIn } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { isForOtherVerbs } from '../../mcp/serving/http-verbs';
import { initializeTests } from '../../mcp/serving/initialize-tests';
import { isAsyncStore, requestedIds } from '../../mcp/serving/session-ids';
import { isRouting, isSession } from '../../mcp/serving/session-tests';
import {
  alwaysLeaves,
  ancestorsOf,
  calledMember,
  changedBy,
  contains,
  descendantsOf,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  isMember,
  methodName,
  parentOf,
  rootOf,
  walk,
  type Invocation,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import { effectInRoute, isNextCall, isOfRequest } from './requests';
import { handleCalls } from './route';

/** A call that sets the status of a reply, or passes an error to `next`. */
export function answersRequest(node: Node): boolean {
  const passesError = isCall(node) && bindingOf(node.callee)?.kind === 'param' && node.arguments.length > 0;
  return passesError || /^(status|sendStatus|writeHead|code)$/.test(methodName(node) ?? '');
}

/** Whether the node uses more of the request than its session id. */
function usesRequest(analysis: Analysis, root: Node, seen = new Set<Node>()): boolean {
  let uses = false;
  walk(root, node => {
    if (uses || requestedIds(analysis).has(node) || isSession(analysis.flow, node)) return false;
    const binding = node.type === 'Identifier' ? bindingOf(node) : undefined;
    if (!binding || seen.has(binding.identifier) || !enclosingFunction(binding.identifier)) return true;
    seen.add(binding.identifier);
    const source = binding.declaration.type === 'VariableDeclarator' && binding.declaration.init;
    uses =
      binding.kind === 'param' ? !contains(root, binding.identifier) : !!source && usesRequest(analysis, source, seen);
    return true;
  });
  return uses;
}

/** All in an arm for open sessions that may refuse the request, or hand it something that it needs. */
export function checksIn(analysis: Analysis, site: HttpSite, arm: Node[]): Node[] {
  const { flow } = analysis;
  const seen = new Set<Node>();
  const isInitializeTest = (part: Node): boolean => initializeTests(analysis).some(({ node }) => node === part);

  const isInArm = (node: Node): boolean => arm.some(part => contains(part, node));

  /** Whether a condition that is not about the session has a say in whether, or how, the request is served. */
  const decides = (node: Node, { tests, arms }: Choice, hasRequest: boolean): boolean => {
    if (tests.every(test => isRouting(analysis, test, isInitializeTest)) || isInDeadEnd(analysis, node, arm))
      return false;
    return arms.flatMap(evaluatedIn).some(step => {
      if (step.type === 'ThrowStatement') return true;
      // A helper that just returns has told nobody to refuse.
      if (step.type === 'ReturnStatement') return isInArm(node) || (hasRequest && !!step.argument);
      if (step.type === 'AssignmentExpression') return !isMember(step.left) && isSession(flow, step.left);
      if (!isCall(step))
        return isInArm(node) && parentOf(step) === node && step.type === 'Identifier' && isSession(flow, step);
      const passesOn = handleCalls(analysis).has(step) || isNextCall(analysis, step) || answersRequest(step);
      if (passesOn || mayThrow(analysis, step)) return true;
      return hasRequest && !isLogCall(flow, step) && step.arguments.some(part => isOfRequest(analysis, part));
    });
  };

  const isCheck = (node: Node, hasRequest: boolean): boolean => {
    const choice = choiceAt(node);
    if (choice) return decides(node, choice, hasRequest);
    const target = changedBy(node);
    if (target)
      return (
        hasRequest && isMember(target) && usesRequest(analysis, rootOf(target)) && !isInDeadEnd(analysis, node, arm)
      );
    if (!isInvocation(node) || isLogCall(flow, node)) return false;
    // The request that opens a session is answered here, so it meets nothing that comes after.
    if (isNextCall(analysis, node) && node.arguments.length === 0 && runsIn(site.routes, node)) return true;
    if (isInDeadEnd(analysis, node, arm)) return false;
    if (mayRefuse(analysis, node)) return true;
    const passesRequest = hasRequest && node.arguments.some(argument => usesRequest(analysis, argument));
    const { runs } = effectInRoute(analysis, node);
    const unseen = runs.filter(fn => !seen.has(fn) && !site.openers.has(fn) && seen.add(fn));
    return unseen.some(fn => bodyOf(fn).some(inner => isCheck(inner, passesRequest || isInArm(fn))));
  };

  const nodes = arm.flatMap(evaluatedIn);
  const isTwin = (node: Node, other: Node): boolean =>
    other.type === node.type && gistOf(other) === gistOf(node) && !nodes.includes(other) && opensAfter(site, other);
  const isOnEveryWay = (node: Node): boolean =>
    [...site.routes].some(route => bodyOf(route).some(other => isTwin(node, other)));
  return nodes.filter(node => !isForOtherVerbs(analysis, node) && isCheck(node, true) && !isOnEveryWay(node));
}

/** What makes two checks the same one. A callback differs by the transport that it names. */
function gistOf(node: Node): string {
  const choice = choiceAt(node);
  if (choice) return choice.tests.map(textOf).join();
  if (!isCall(node)) return textOf(node);
  return [node.callee, ...node.arguments.filter(argument => !isFunction(argument))].map(textOf).join();
}

/** Whether the node is in a block that the request which opens a session runs through. */
function opensAfter({ creation }: HttpSite, node: Node): boolean {
  const block = ancestorsOf(node).find(isBlock);
  return block !== undefined && contains(block, creation);
}

function mayThrow(analysis: Analysis, call: Node): boolean {
  const reach = reachOf(analysis, analysis.flow.calleesOf(call));
  return [...reach].some(runner => bodyOf(runner).some(({ type }) => type === 'ThrowStatement'));
}

interface Choice {
  tests: Node[];
  arms: Node[];
}

function choiceAt(node: Node): Choice | undefined {
  if (node.type === 'LogicalExpression') return { tests: [node.left], arms: [node.right] };
  if (node.type === 'SwitchStatement') return { tests: [node.discriminant], arms: node.cases };
  if (node.type === 'WhileStatement') return { tests: [node.test], arms: [node.body] };
  if (node.type !== 'IfStatement' && node.type !== 'ConditionalExpression') return undefined;
  return { tests: [node.test], arms: node.alternate ? [node.consequent, node.alternate] : [node.consequent] };
}

/** Whether the call itself may throw at a request, or give it something that it needs. Only known calls may not. */
function mayRefuse(analysis: Analysis, call: Invocation): boolean {
  const { flow } = analysis;
  const { kind } = effectInRoute(analysis, call);
  const global = flow.globalName(call.callee);
  if (kind === 'checks') return global === undefined;
  if (flow.knownValuesOf(calledMember(call)?.object).some(isAsyncStore)) return methodName(call) === 'run';
  const isTimer = /^(set|clear)(Timeout|Interval)$/.test(global ?? '');
  return /^(unknown|asks|tells)$/.test(kind) && !isTimer;
}

const sessionMentions = fact(() => new Map<Node, boolean>());

/** Whether the step only answers a request that no transport takes, as with the 404 for a stale id. */
function isInDeadEnd(analysis: Analysis, step: Node, arm: Node[]): boolean {
  const hasSession = (root: Node): boolean =>
    getOrCreate(sessionMentions(analysis), root, () =>
      descendantsOf(root).some(node => isSession(analysis.flow, node)),
    );
  const route = enclosingFunction(step);
  if (!route || !hasSession(route.body)) return false;
  const ends = (statements: Node[]): boolean =>
    !statements.some(hasSession) && statements.some(last => alwaysLeaves(last) || isLastIn(route, last));
  const branches = ancestorsOf(step).filter(
    node => parentOf(node)?.type === 'IfStatement' && arm.some(part => contains(part, node)),
  );
  return ends(arm) || branches.some(branch => branch.type.endsWith('Statement') && ends([branch]));
}

/** Whether the function ends with this statement. */
function isLastIn(fn: t.Function, statement: Node): boolean {
  const parent = parentOf(statement);
  if (!parent || parent === fn) return true;
  return (!isBlock(parent) || parent.body.at(-1) === statement) && isLastIn(fn, parent);
}
