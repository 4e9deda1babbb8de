// Code that asks whether a message is `initialize`. A 2026-07-28 client never sends one.
import type * as t from '@babel/types';
import {
  alwaysLeaves,
  calledMember,
  comparedWith,
  contains,
  enclosingFunction,
  endOf,
  isCall,
  isEquality,
  isMember,
  keyOf,
  literalText,
  memberOn,
  methodName,
  parentOf,
  returnedBy,
  startOf,
  unwrap,
  userOf,
  wrapped,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, readsOf } from '../../source/bindings';
import { fact, isInTest, mentions, runtimeFiles, type Analysis } from '../analysis';
import { isOnlyLogged } from '../logging';
import { calledBy, invocationsIn, runnerOf } from '../reach';
import type { HttpSite } from './http-sites';
import { lookUpsIn, partialMatchesIn } from './method-matches';
import { isRouting } from './session-tests';

export interface InitializeTest {
  /** True for `initialize`, or with `isNegated` for everything else. */
  node: Node;
  isNegated: boolean;
  /** The name `isInitializeRequest`, where that can simply be swapped for another predicate. */
  predicate?: Node;
  /** The message that is tested, where it is in sight. */
  message?: Node;
}

const MAX_PREDICATE_DEPTH = 3;

function testsBySdk({ flow }: Analysis, call: Call): InitializeTest[] {
  const isPredicate = (name: Node): boolean => flow.sdkName(name) === 'isInitializeRequest';
  const predicate = isPredicate(call.callee) ? call.callee : call.arguments.find(isPredicate);
  if (predicate) return [{ node: call, isNegated: false, predicate }];
  if (flow.sdkName(call.callee) !== 'InitializeRequestSchema.safeParse') return [];
  const success = memberOn(call);
  return [{ node: success ?? call, isNegated: false, message: success && call.arguments[0] }];
}

function testsByName(name: Node): InitializeTest[] {
  const [user, other] = [userOf(name), comparedWith(name)];
  if (user?.type === 'ArrayExpression') {
    const lookUps = lookUpsIn(user);
    return (lookUps.length === 0 && isMethodList(user) ? [user] : lookUps).map(node => ({ node, isNegated: false }));
  }
  if (user?.type === 'VariableDeclarator') return bindingOf(user.id)?.references.flatMap(testsByName) ?? [];
  if (!user || !other) return [];
  const subject = definitionOf(other);
  if (!/method/i.test((isMember(subject) ? keyOf(subject) : bindingOf(other)?.name) ?? '')) return [];
  if (!isEquality(user)) return [{ node: user, isNegated: false }];
  const message = isMember(subject) ? subject.object : undefined;
  return [{ node: user, isNegated: user.operator.startsWith('!'), message }];
}

function isMethodList(list: t.ArrayExpression): boolean {
  const member = memberOn(list);
  const hasOtherMethod = list.elements.some(item => /^(ping$|\w+\/\w+)/.test(literalText(item) ?? ''));
  return hasOtherMethod || (member !== undefined && keyOf(member) === 'includes');
}

/** A test that a function only returns is the test of each call of that function. */
function throughPredicates(analysis: Analysis, test: InitializeTest, depth = 0): InitializeTest[] {
  const fn = enclosingFunction(test.node);
  const returned = fn && returnedBy(fn).find(expression => contains(expression, test.node));
  const isNegated = returned && polarityIn(returned, test.node, test.isNegated);
  if (!fn || isNegated === undefined || depth >= MAX_PREDICATE_DEPTH) return [test];
  const taker = userOf(fn);
  const method = taker && methodName(taker);
  const calls =
    taker && (method === 'some' || method === 'every')
      ? [taker]
      : analysis.flow.callersOf(fn).filter(call => !isInTest(analysis, call));
  if (calls.length === 0) return [test];
  return calls.filter(isCall).flatMap(call => {
    const batch = method === 'some' ? calledMember(call)?.object : undefined;
    const message = call === taker ? batch : messageOf(fn, call, test.message ?? test.node);
    return throughPredicates(analysis, { node: call, isNegated, message }, depth + 1);
  });
}

/** Whether `outer` is true for all but `initialize`. Nothing if it is not a truth value made from `inner`. */
function polarityIn(outer: Node, inner: Node, isNegated: boolean): boolean | undefined {
  const user = userOf(inner);
  if (unwrap(outer) === inner || !user) return isNegated;
  if (user.type === 'UnaryExpression' && user.operator === '!') return polarityIn(outer, user, !isNegated);
  const isArm = user.type === 'ConditionalExpression' && user.test !== wrapped(inner);
  return user.type === 'LogicalExpression' || isArm ? polarityIn(outer, user, isNegated) : undefined;
}

/** The argument of a predicate, unless the predicate digs the message out of it, as out of a request. */
function messageOf(fn: t.Function, call: Call, tested: Node): Node | undefined {
  const subject = isCall(tested) ? tested.arguments[0] : tested;
  const isDugOut = subject !== undefined && isMember(definitionOf(subject)) && keyOf(definitionOf(subject)) === 'body';
  return fn.params.length === 1 && !isDugOut ? call.arguments[0] : undefined;
}

/** However it is renamed on the way, some file has to spell the SDK's name. */
const mayUseSdkTest = mentions(/InitializeRequest/);

export const initializeTests = fact((analysis): InitializeTest[] => {
  const tests = runtimeFiles(analysis)
    .filter(file => /init/i.test(file.text))
    .flatMap(file => [
      ...(mayUseSdkTest(analysis) ? file.calls.flatMap(call => testsBySdk(analysis, call)) : []),
      ...partialMatchesIn(file).map(node => ({ node, isNegated: false })),
      ...file.find('StringLiteral').flatMap(name => (name.value === 'initialize' ? testsByName(name) : [])),
    ])
    .flatMap(test => throughPredicates(analysis, test));
  return [...new Map(tests.map(test => [test.node, test])).values()];
});

/** An `if` that a test has a say in. */
export interface Decision {
  statement: t.IfStatement;
  /** The arm that `initialize` leans to, and the other. */
  taken?: Node | null;
  other?: Node | null;
  /** The conditions that lead to the same arm without `initialize`. */
  alternatives: Node[];
}

/** Nothing if the test's value also goes somewhere other than into conditions and logs. */
export function decisionsOf(
  analysis: Analysis,
  node: Node,
  isPositive: boolean,
  alternatives: Node[] = [],
): Decision[] | undefined {
  const user = userOf(node);
  if (user?.type === 'IfStatement') {
    const [taken, other] = isPositive ? [user.consequent, user.alternate] : [user.alternate, user.consequent];
    return [{ statement: user, taken, other, alternatives }];
  }
  if (user?.type === 'UnaryExpression' && user.operator === '!')
    return decisionsOf(analysis, user, !isPositive, alternatives);
  if (user?.type === 'LogicalExpression') {
    const sibling = user.left === wrapped(node) ? user.right : user.left;
    const onlyNarrows = (user.operator === '&&') === isPositive;
    return decisionsOf(analysis, user, isPositive, onlyNarrows ? alternatives : [...alternatives, sibling]);
  }
  if (user?.type === 'ConditionalExpression' && user.test !== wrapped(node))
    return decisionsOf(analysis, user, isPositive, alternatives);
  const variable = user?.type === 'VariableDeclarator' ? bindingOf(user.id) : undefined;
  const uses = variable && readsOf(variable).filter(use => !isOnlyLogged(analysis.flow, use));
  const all = uses?.map(use => decisionsOf(analysis, use, isPositive, alternatives));
  return all?.every(decisions => decisions !== undefined) ? all.flat() : undefined;
}

/** The places in the function around `inside` from which the site's transport gets made. */
export function waysToCreation(analysis: Analysis, { creation, openers }: HttpSite, inside: Node): Node[] {
  const runner = runnerOf(inside);
  if (!runner) return [];
  if (contains(runner, creation)) return [creation];
  const calls = invocationsIn(runner);
  return calls.filter(call => calledBy(analysis, [call]).some(callee => openers.has(callee)));
}

export function comesAfter(statement: Node, node: Node): boolean {
  return startOf(node) >= endOf(statement) && contains(parentOf(statement) ?? statement, node);
}

/** Whether all that the test does is let `initialize` through to where the site's transport is made. */
export function isGateOf(analysis: Analysis, site: HttpSite, test: InitializeTest): boolean {
  if (!test.predicate && !test.message) return false;
  const tests = new Set(initializeTests(analysis).map(({ node }) => node));
  const gates = ({ statement, taken, other, alternatives }: Decision): boolean => {
    const isBehind = (way: Node): boolean =>
      taken && contains(taken, way) ? true : alwaysLeaves(other) && !alwaysLeaves(taken) && isLater(statement, way);
    // In `isInitialize || isAuthorized`, a wider test would wave through what the other one is there to check.
    const waivesCheck = alternatives.some(part => !isRouting(analysis, part, node => tests.has(node)));
    return !waivesCheck && waysToCreation(analysis, site, statement).some(isBehind);
  };
  const decisions = decisionsOf(analysis, test.node, !test.isNegated) ?? [];
  return decisions.length > 0 && decisions.every(gates);
}

/** Whether control that leaves the `if`, or the `else` chain that it ends, goes on to the node. */
function isLater(statement: Node, node: Node): boolean {
  const parent = parentOf(statement);
  return parent?.type === 'IfStatement' ? isLater(parent, node) : comesAfter(statement, node);
}
