// Tells a check that may refuse a request from the bookkeeping that goes with resuming a session.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { isLogCall } from '../../mcp/logging';
import { MUTATORS, PURE_METHODS } from '../../mcp/pure';
import { bodyOf, effectAt } from '../../mcp/reach';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { isForOtherVerbs } from '../../mcp/serving/http-verbs';
import { initializeTests } from '../../mcp/serving/initialize-tests';
import { requestedIds } from '../../mcp/serving/session-ids';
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
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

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

/** The first thing in an arm for open sessions that may refuse the request, or hand it something that it needs. */
export function firstCheckIn(analysis: Analysis, site: HttpSite, arm: Node[]): Node | undefined {
  const { flow } = analysis;
  const seen = new Set<Node>();
  const isInitializeTest = (part: Node): boolean => initializeTests(analysis).some(({ node }) => node === part);

  const isCheck = (node: Node, hasRequest: boolean): boolean => {
    if (node.type === 'IfStatement') {
      const exits = [node.consequent, node.alternate].flatMap(exit =>
        exit && alwaysLeaves(exit) ? evaluatedIn(exit) : [],
      );
      if (exits.length === 0 || isRouting(analysis, node.test, isInitializeTest)) return false;
      if (exits.some(({ type }) => type === 'ThrowStatement')) return true;
      // A helper that just returns has told nobody to refuse.
      const answers = (exit: Node): boolean =>
        exit.type === 'ReturnStatement' ? !!exit.argument : isCall(exit) && !isLogCall(flow, exit);
      return hasRequest && (arm.some(part => contains(part, node)) || exits.some(answers));
    }
    const target = changedBy(node);
    if (target)
      return (
        hasRequest && isMember(target) && usesRequest(analysis, rootOf(target)) && !isInDeadEnd(analysis, node, arm)
      );
    if (!isCall(node) || isLogCall(flow, node) || isInDeadEnd(analysis, node, arm)) return false;
    const passesRequest = hasRequest && node.arguments.some(argument => usesRequest(analysis, argument));
    const callees = flow.calleesOf(node);
    if (callees.length === 0) return passesRequest && !keepsBooks(analysis, node);
    const unseen = callees.filter(fn => !seen.has(fn) && !site.openers.has(fn) && seen.add(fn));
    return unseen.some(fn => bodyOf(analysis, fn).some(inner => isCheck(inner, passesRequest)));
  };

  const nodes = arm.flatMap(evaluatedIn);
  const elsewhere = [...site.routes].flatMap(route => bodyOf(analysis, route)).filter(node => !nodes.includes(node));
  const isOnEveryWay = (node: Node): boolean =>
    elsewhere.some(other => other.type === node.type && gistOf(other) === gistOf(node) && opensAfter(site, other));
  return nodes.find(node => !isForOtherVerbs(analysis, node) && isCheck(node, true) && !isOnEveryWay(node));
}

/** What makes two checks the same one. A callback differs by the transport that it names. */
function gistOf(node: Node): string {
  if (node.type === 'IfStatement') return textOf(node.test);
  if (!isCall(node)) return textOf(node);
  return [node.callee, ...node.arguments.filter(argument => !isFunction(argument))].map(textOf).join();
}

/** Whether the node is in a block that the request which opens a session runs through. */
function opensAfter({ creation }: HttpSite, node: Node): boolean {
  const block = [...ancestorsOf(node)].find(isBlock);
  return block !== undefined && contains(block, creation);
}

function keepsBooks(analysis: Analysis, call: Call): boolean {
  const { flow } = analysis;
  const [name = '', global = ''] = [methodName(call), flow.globalName(call.callee)];
  if (name === 'handleRequest' || PURE_METHODS.has(name) || MUTATORS.has(name)) return true;
  if (/^(set|clear)(Timeout|Interval)$/.test(global) || effectAt(analysis, call).kind === 'pure') return true;
  // A method of the request or the response themselves, such as `res.setHeader(...)`.
  const receiver = calledMember(call)?.object;
  const root = receiver && rootOf(receiver);
  return bindingOf(root)?.kind === 'param' || (isCall(root) && keepsBooks(analysis, root));
}

/** Whether the step only answers a request that no transport takes, as with the 404 for a stale id. */
function isInDeadEnd({ flow }: Analysis, step: Node, arm: Node[]): boolean {
  const hasSession = (root: Node): boolean => descendantsOf(root).some(node => isSession(flow, node));
  const route = enclosingFunction(step);
  if (!route || !hasSession(route.body)) return false;
  const ends = (statements: Node[]): boolean =>
    !statements.some(hasSession) && statements.some(last => alwaysLeaves(last) || isLastIn(route, last));
  const branches = [...ancestorsOf(step)].filter(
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
