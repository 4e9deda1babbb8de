// A 2026-07-28 request takes the way that opens a session. This finds the checks that are only on the other ways.
import type * as t from '@babel/types';
import { unique } from '../../collections';
import { observe } from '../../rules/observation';
import {
  alwaysLeaves,
  ancestorsOf,
  calledMember,
  changedBy,
  contains,
  descendantsOf,
  endOf,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  isMember,
  literalText,
  methodName,
  propertyNamed,
  rootOf,
  startOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import type { Analysis } from '../analysis';
import type { Flow } from '../flow/flow';
import { isLogCall } from '../logging';
import { MUTATORS, PURE_METHODS, isPureGlobal } from '../pure';
import { bodyOf, reachOf } from '../reach';
import type { HttpSite } from '../serving/http-sites';
import { waysToCreation } from '../serving/initialize-tests';
import { servings } from '../serving/servings';
import type { Blocker } from './blocker';
import { holdsTransport } from './session-maps';

const TIMERS = /^(set|clear)(Timeout|Interval)$/;

export function sessionGuards(analysis: Analysis): Blocker[] {
  return servings(analysis).flatMap(serving => {
    const { site } = serving;
    if (!site?.hasSessions) return [];
    const block = (node: Node, obstacle: string): Blocker => ({
      ...observe('session-guard', node, obstacle),
      holds: [serving],
    });
    return [
      ...checksOnResume(analysis, site).map(node =>
        block(node, 'Only a request that resumes a session passes through here, and a 2026-07-28 request never does.'),
      ),
      ...refusingCallbacks(analysis, site).map(node =>
        block(node, 'This can refuse a new session, and it does not run for a 2026-07-28 request.'),
      ),
    ];
  });
}

function refusingCallbacks(analysis: Analysis, { creation }: HttpSite): Node[] {
  const options = creation.arguments[0] && definitionOf(creation.arguments[0]);
  return ['sessionIdGenerator', 'onsessioninitialized'].flatMap(key => {
    const callbacks = analysis.flow.propertyOf(analysis.flow.valuesOf(creation.arguments[0]), key);
    const reach = reachOf(
      analysis,
      callbacks.flatMap(value => (value.kind === 'function' ? [value.node] : [])),
    );
    const refuses = (node: Node): boolean =>
      node.type === 'ThrowStatement' || /^(status|writeHead)$/.test(methodName(node) ?? '');
    return [...reach].some(runner => bodyOf(analysis, runner).some(refuses))
      ? [propertyNamed(options, key) ?? creation]
      : [];
  });
}

function checksOnResume(analysis: Analysis, site: HttpSite): Node[] {
  const { flow } = analysis;
  const functions = [...site.scope].filter(isFunction);
  const found = functions.flatMap(fn => {
    const ways = waysToCreation(analysis, site, fn.body);
    const arms = ways.flatMap(way => armsAvoiding(way, fn)).filter(arm => !ways.some(way => contains(arm, way)));
    return unique(arms).flatMap(arm =>
      resumes(flow, arm) ? (firstCheck(analysis, arm) ?? []) : (sessionOnlyRefusal(flow, arm) ?? []),
    );
  });
  return unique(found);
}

/** The statements of `fn` that a request skips on its way to `target`, or that come after its way has returned. */
function armsAvoiding(target: Node, fn: t.Function): Node[] {
  const arms: Node[] = [];
  let [child, hasLeft] = [target, false];
  for (const parent of ancestorsOf(target)) {
    if (parent === fn) break;
    if (parent.type === 'IfStatement')
      arms.push(...[parent.consequent, parent.alternate ?? child].filter(arm => arm !== child));
    if (isBlock(parent)) {
      const earlier = parent.body.filter(statement => endOf(statement) <= startOf(child));
      arms.push(...earlier.filter(statement => statement.type === 'IfStatement'));
      if (hasLeft) arms.push({ ...parent, body: parent.body.filter(statement => startOf(statement) >= endOf(child)) });
      hasLeft ||= alwaysLeaves(parent);
    }
    child = parent;
  }
  return arms;
}

/** Whether the arm takes up the transport of an open session. */
function resumes(flow: Flow, arm: Node): boolean {
  if (arm.type === 'IfStatement' && isOtherVerb(arm.test)) return false;
  const parts = arm.type === 'IfStatement' ? [arm.consequent, arm.alternate ?? arm.consequent] : [arm];
  return parts.flatMap(descendantsOf).some(node => isValue(node) && flow.is(node, 'httpTransport'));
}

/** `req.method === 'GET'`: 2026-07-28 has only POST, so no request of that era is spared this arm. */
const isOtherVerb = (test: Node): boolean => {
  const verbs = descendantsOf(test)
    .map(literalText)
    .filter(text => /^(GET|DELETE|POST)$/.test(text ?? ''));
  return verbs.length > 0 && !verbs.includes('POST');
};

const isValue = (node: Node): boolean =>
  (node.type === 'Identifier' && !!bindingOf(node)) || isMember(node) || isCall(node);

/** Whether a condition is only about the session id and what it finds. */
function isLookup(flow: Flow, test: Node): boolean {
  const inner = definitionOf(test);
  if (inner.type === 'UnaryExpression') return isLookup(flow, inner.argument);
  if (inner.type === 'LogicalExpression') return isLookup(flow, inner.left) && isLookup(flow, inner.right);
  if (inner.type === 'BinaryExpression')
    return isLookup(flow, inner.left) && (inner.operator === 'instanceof' || isLookup(flow, inner.right));
  if (
    inner.type.endsWith('Literal') ||
    (inner.type === 'Identifier' && inner.name === 'undefined') ||
    readsSessionHeader(inner)
  )
    return true;
  const subject = methodName(inner) === 'has' ? calledMember(inner)?.object : test;
  return flow.valuesOf(subject).some(value => holdsTransport(flow, value));
}

export function readsSessionHeader(node: Node): boolean {
  return evaluatedIn(definitionOf(node)).some(part => literalText(part)?.toLowerCase() === 'mcp-session-id');
}

/** `if (sessionId && somethingElse) return refuse()` */
function sessionOnlyRefusal(flow: Flow, arm: Node): Node | undefined {
  if (arm.type !== 'IfStatement' || isOtherVerb(arm.test)) return undefined;
  const conjuncts = (test: Node): Node[] =>
    test.type === 'LogicalExpression' && test.operator === '&&'
      ? [...conjuncts(test.left), ...conjuncts(test.right)]
      : [test];
  const parts = conjuncts(arm.test);
  if (
    !parts.some(part => part.type !== 'UnaryExpression' && part.type !== 'BinaryExpression' && readsSessionHeader(part))
  )
    return undefined;
  const refuses = (statement: t.IfStatement): boolean =>
    alwaysLeaves(statement.consequent) && !isLookup(flow, statement.test);
  return evaluatedIn(arm).find(node => node.type === 'IfStatement' && refuses(node));
}

/** The first thing in a resume arm that is more than finding the transport and keeping the books. */
function firstCheck(analysis: Analysis, arm: Node): Node | undefined {
  const { flow } = analysis;
  const isCheck = (node: Node, seen: Set<Node>): boolean => {
    if (node.type === 'IfStatement') {
      const leaves = alwaysLeaves(node.consequent) || alwaysLeaves(node.alternate);
      return node !== arm && leaves && !isLookup(flow, node.test) && !isOtherVerb(node.test);
    }
    const target = changedBy(node);
    if (target) return isMember(target) && bindingOf(rootOf(target))?.kind === 'param' && seen.size === 0;
    if (!isCall(node) || isLogCall(flow, node) || isRefusalOfUnknownSession(flow, node, arm)) return false;
    const callees = flow.calleesOf(node).filter(fn => !seen.has(fn));
    if (flow.calleesOf(node).length > 0)
      return callees.some(fn => bodyOf(analysis, fn).some(inner => isCheck(inner, seen.add(fn))));
    const [name = '', global] = [methodName(node), flow.globalName(node.callee)];
    const keepsBooks =
      PURE_METHODS.has(name) ||
      MUTATORS.has(name) ||
      /^(handleRequest|close|unref|refresh|on|setHeader|header|hijack|json)$/.test(name);
    return !(keepsBooks || isPureGlobal(global) || TIMERS.test(global ?? ''));
  };
  const statements = isBlock(arm) ? arm.body : [arm];
  return statements.flatMap(evaluatedIn).find(node => isCheck(node, new Set()));
}

/** Whether the call is in a branch that has no transport to hand the request to, such as the 404 for a stale id. */
function isRefusalOfUnknownSession(flow: Flow, call: Node, arm: Node): boolean {
  let child = call;
  for (const parent of ancestorsOf(call)) {
    const isDeadEnd = parent.type === 'IfStatement' && child !== parent.test && !resumes(flow, child);
    if (isDeadEnd && (isLookup(flow, parent.test) || child === parent.alternate)) return true;
    if (parent === arm || isFunction(parent)) return false;
    child = parent;
  }
  return false;
}
