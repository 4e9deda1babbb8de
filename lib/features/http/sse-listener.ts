// An SSE server on `node:http`: one listener, with an arm for the stream and an arm for its messages.
import type * as t from '@babel/types';
import { closure } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { bodyOf, calledBy, reachOf, runnerOf, runsIn } from '../../mcp/reach';
import type { SseSite } from '../../mcp/serving/sse-sites';
import {
  alwaysLeaves,
  contains,
  evaluatedIn,
  isBlock,
  isCall,
  parametersOf,
  parentOf,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { Parting } from '../sessions';
import { areApart, targetTestsIn, type TargetTest } from './request-targets';
import { messageCallOf } from './sse-route';

export interface SseListener {
  listener: t.Function;
  stream: t.IfStatement;
  messages: t.IfStatement;
  /** The call of `handlePostMessage`. */
  handle: Node;
  /** The `if`s and other statements beside the two arms, in the order in which a request meets them. */
  steps: Node[];
}

const pathTestOf = (analysis: Analysis, { test }: t.IfStatement): TargetTest | undefined =>
  targetTestsIn(analysis, test).find(({ target }) => target === 'path');

/** Whether the function is what `createServer` is given, and is used for nothing else. */
function isListener({ flow }: Analysis, fn: t.Function): boolean {
  const holder = userOf(fn);
  const name = bindingOf(holder?.type === 'VariableDeclarator' ? holder.id : ('id' in fn && fn.id) || undefined);
  const isGiven = (use: Node): boolean => {
    const call = userOf(use);
    return (
      isCall(call) &&
      flow.knownValuesOf(call.callee).some(value => value.kind === 'import' && /^(node:)?https?$/.test(value.module))
    );
  };
  const uses = name?.references ?? [fn];
  return uses.length > 0 && uses.every(isGiven);
}

/** The statement, or the `if`s of its `else if` chain and then the last `else`. */
const chainOf = (statement: Node): Node[] =>
  statement.type === 'IfStatement' && statement.alternate ? [statement, ...chainOf(statement.alternate)] : [statement];

export function sseListenerOf(analysis: Analysis, site: SseSite): SseListener | undefined {
  const handle = messageCallOf(analysis, site);
  const listener = [...site.routes].find(fn => isListener(analysis, fn));
  if (!handle || !listener || !bindingOf(parametersOf(listener)[0])) return undefined;
  const leadsTo = (arm: Node, place: Node): boolean =>
    contains(arm, place) || runsIn(reachOf(analysis, calledBy(analysis, evaluatedIn(arm))), place);
  const branches = bodyOf(listener).filter(node => node.type === 'IfStatement');
  const armFor = (own: Node, other: Node): t.IfStatement | undefined =>
    branches.find(({ consequent }) => leadsTo(consequent, own) && !leadsTo(consequent, other));
  const [stream, messages] = [armFor(site.creation, handle), armFor(handle, site.creation)];
  if (!stream || !messages) return undefined;
  const top = [
    ...closure<Node>([stream], node => (parentOf(node)?.type === 'IfStatement' ? [parentOf(node)!] : [])),
  ].pop()!;
  const block = parentOf(top);
  const steps = isBlock(block) ? block.body.flatMap(chainOf) : [];
  const isOnlyWay = (arm: t.IfStatement, place: Node): boolean =>
    steps.includes(arm) &&
    bodyOf(listener).every(node => contains(arm.consequent, node) || !isCall(node) || !leadsTo(node, place));
  return isOnlyWay(stream, site.creation) && isOnlyWay(messages, handle) && runnerOf(stream) === listener
    ? { listener, stream, messages, handle, steps }
    : undefined;
}

/** Whether the step is an `if` that neither the stream's request nor a message enters. */
export function isForOthers(analysis: Analysis, { stream, messages }: SseListener, step: Node): boolean {
  const paths = [pathTestOf(analysis, stream), pathTestOf(analysis, messages)];
  const excludes = (test: TargetTest): boolean =>
    test.target === 'method' ? !/^(GET|POST)$/.test(test.text) : paths.every(path => path && areApart(path, test));
  return step.type === 'IfStatement' && targetTestsIn(analysis, step.test).some(excludes);
}

/** Whether the arm for messages comes first, and would take a POST to the stream's URL. */
export function isShadowed(analysis: Analysis, { stream, messages, steps }: SseListener): boolean {
  const [own, other] = [pathTestOf(analysis, stream), pathTestOf(analysis, messages)];
  return steps.indexOf(messages) < steps.indexOf(stream) && !(own && other && areApart(own, other));
}

export function partingOf(analysis: Analysis, route: SseListener): Parting {
  const { listener, stream, messages, steps } = route;
  const armOf = (step: Node): Node => (step.type === 'IfStatement' ? step.consequent : step);
  const isLast = alwaysLeaves(stream.consequent);
  const later = steps.slice(steps.indexOf(stream) + 1).filter(step => isLast || contains(stream, step));
  const others = steps.filter(step => step === messages || isForOthers(analysis, route, step)).map(armOf);
  const first = steps.find(step => step === stream || step === messages)!;
  const nodes = bodyOf(listener);
  return { notTaken: [...later, ...others], forEveryRequest: nodes.slice(0, nodes.indexOf(first)) };
}
