// The guards of an SSE listener that a POST into the stream's arm would not meet.
import type { Analysis } from '../../mcp/analysis';
import { variablesSetBy } from '../../mcp/local-changes';
import { bodyOf, calledBy, isInvocation } from '../../mcp/reach';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  ancestorsOf,
  contains,
  evaluatedIn,
  isMember,
  keyOf,
  memberOn,
  parentOf,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import type { Obstacle } from './http-obstacles';
import { conjunctsOf, keyRead, targetTestAt, targetTestsIn, type TargetTest } from './request-targets';
import { idUsesIn, mayGuardOne, nodesRunBy, targetReadsIn } from './sse-guards';
import { isForOthers, isShadowed, type SseListener } from './sse-listener';
import { isLogged, workOfMessageArm } from './sse-messages';

/** The `req.method === 'GET'` of the stream's arm. */
export const methodTestOf = (analysis: Analysis, { stream }: SseListener): TargetTest | undefined =>
  targetTestsIn(analysis, stream.test).find(({ target, text }) => target === 'method' && text === 'GET');

export function missedInListener(analysis: Analysis, site: SseSite, route: SseListener): Obstacle[] {
  const { stream, messages, steps } = route;
  const between = steps
    .slice(steps.indexOf(stream) + 1, steps.indexOf(messages))
    .filter(step => !isForOthers(analysis, route, step))
    .filter(step => step.type !== 'VariableDeclaration' || evaluatedIn(step).some(isInvocation));
  const inTest = conjunctsOf(messages.test).filter(part => !targetTestAt(analysis, part));
  const inArm = workOfMessageArm(analysis, route);
  const reads = targetReadsIn([...site.scope].flatMap(bodyOf));
  const byTarget = reads.flatMap(read => tellingUses(analysis, route, read));
  const arms = steps.filter(step => step === stream || step === messages || isForOthers(analysis, route, step));
  const isInArm = (node: Node): boolean =>
    arms.some(arm => arm.type === 'IfStatement' && contains(arm.consequent, node));
  const common = bodyOf(route.listener).filter(node => !isInArm(node));
  const byId = idUsesIn(analysis, [...common, ...nodesRunBy(analysis, calledBy(analysis, common))]);
  const found: (Obstacle | false | undefined)[] = [
    isShadowed(analysis, route) && ['the route for messages comes first, and takes every POST to the same path'],
    inArm && ['the route for messages does more than find their session at ', inArm],
    mayGuardOne([...between, ...inTest, ...byTarget, ...byId]),
  ];
  return found.filter(obstacle => !!obstacle);
}

/** Where the method or the path that is read here may make a difference, other than in choosing an arm. */
function tellingUses(analysis: Analysis, route: SseListener, use: Node): Node[] {
  const { stream, messages } = route;
  const follow = (next: Node[]): Node[] => next.flatMap(node => tellingUses(analysis, route, node));
  const usesOf = (pattern: Node): Node[] => follow(variablesSetBy(pattern).flatMap(({ references }) => references));
  if (use.type === 'ObjectProperty') return usesOf(use.value);

  const own = [
    methodTestOf(analysis, route),
    ...targetTestsIn(analysis, stream.test).filter(({ target }) => target === 'path'),
  ];
  const isChoice = (node: Node): boolean =>
    own.some(test => test?.node === node) ||
    node === messages ||
    (node.type === 'IfStatement' &&
      [stream, messages].every(arm => contains(node.consequent, arm)) &&
      targetTestsIn(analysis, node.test).some(test => test.target === 'path' && contains(test.node, use)));
  const isOutOfTheWay = (node: Node): boolean =>
    node.type === 'IfStatement' &&
    isForOthers(analysis, route, node) &&
    !(node.alternate && contains(node.alternate, use));
  const around = ancestorsOf(use).filter(node => node !== messages || contains(messages.test, use));
  if (around.some(node => isChoice(node) || isOutOfTheWay(node)) || isLogged(analysis, use)) return [];

  const [user, member] = [userOf(use), memberOn(use)];
  if ([use, member].some(read => read && /^(searchParams|query)$/.test(keyRead(read) ?? ''))) return [];
  if (member && /^(pathname|path)$/.test(keyOf(member) ?? '')) return follow([member]);
  if (user?.type === 'VariableDeclarator') return usesOf(user.id);
  if (user?.type === 'UnaryExpression' && user.operator === '!') return [];
  const isFallback = user?.type === 'LogicalExpression' && user.operator !== '&&' && user.left === wrapped(use);
  if (user && (isFallback || parsesUrl(analysis, user))) return follow([user]);
  // The function that finds a message's session is judged as a whole.
  const isGivenToFinder =
    !!user && isInvocation(user) && contains(messages.consequent, use) && !isMember(parentOf(use));
  return isGivenToFinder ? [] : [use];
}

const parsesUrl = ({ flow }: Analysis, node: Node): boolean =>
  isInvocation(node) &&
  flow
    .knownValuesOf(node.callee)
    .some(value => value.kind === 'import' && (value.name === 'URL' || /^(node:)?url$/.test(value.module)));
