// The handler that takes an SSE client's messages. A 2026-07-28 request never gets to it, so it must guard nothing.
import type * as t from '@babel/types';
import type { Analysis } from '../../mcp/analysis';
import { isLogCall } from '../../mcp/logging';
import { isInvocation } from '../../mcp/reach';
import { isUndefined } from '../../mcp/serving/http-sites';
import { isSession } from '../../mcp/serving/session-tests';
import {
  ancestorsOf,
  calledMember,
  changedBy,
  contains,
  enclosingFunction,
  evaluatedIn,
  isCall,
  isMember,
  keyOf,
  literalText,
  methodName,
  parametersOf,
  unwrap,
  userOf,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { sessionStores } from '../sessions';
import { isSameMap } from './early-stores';
import { keyRead } from './request-targets';
import type { SseListener } from './sse-listener';
import type { SseRoute } from './sse-route';

export const ANSWERS = /^(status|sendStatus|writeHead|json|send|end|setHeader)$/;

export const isLogged = ({ flow }: Analysis, node: Node): boolean =>
  [node, ...ancestorsOf(node)].some(one => isLogCall(flow, one));

export const workOfMessageHandler = (analysis: Analysis, { messages: { fn }, handle }: SseRoute): Node | undefined =>
  workBeside(analysis, handle, fn, fn.body);

/** The arm does the work itself, or only hands the request and the response to a function that does. */
export function workOfMessageArm(analysis: Analysis, { listener, messages, handle }: SseListener): Node | undefined {
  const arm = messages.consequent;
  if (contains(arm, handle)) return workBeside(analysis, handle, listener, arm);
  const [call, ...more] = evaluatedIn(arm)
    .filter(node => isInvocation(node) || changedBy(node) || 'test' in node)
    .filter(node => !isLogged(analysis, node));
  const [fn, ...others] = call ? analysis.flow.calleesOf(call) : [];
  const isHandedOn =
    isCall(call) && [0, 1].every(i => bindingOf(call.arguments[i]) === bindingOf(parametersOf(listener)[i]));
  return fn && isHandedOn && more.length + others.length === 0
    ? workBeside(analysis, handle, fn, fn.body)
    : (more[0] ?? arm);
}

/** The first thing in `code` that is not looking the session up, refusing a stranger, or handing the message on. */
function workBeside(analysis: Analysis, handle: Node, fn: t.Function, code: Node): Node | undefined {
  const { flow } = analysis;
  const [request, response] = parametersOf(fn).map(bindingOf);
  const isOn = (node: Node, key: string, parameter = request): boolean => {
    const read = unwrap(node);
    return isMember(read) && keyOf(read) === key && !!parameter && bindingOf(read.object) === parameter;
  };
  const isAnswer = (call: Node): boolean => {
    const receiver = calledMember(call)?.object;
    return (
      !!receiver &&
      ANSWERS.test(methodName(call) ?? '') &&
      ((!!response && bindingOf(receiver) === response) || isAnswer(receiver))
    );
  };
  const asksMap = (call: Node): boolean => {
    const map = /^(get|has)$/.test(methodName(call) ?? '') ? calledMember(call)!.object : undefined;
    return (
      flow.calleesOf(call).length === 0 &&
      sessionStores(analysis).some(store => map && isSameMap(analysis, store.map, map))
    );
  };
  const isText = (call: Node): boolean => isCall(call) && flow.globalName(call.callee) === 'String';
  const readsId = (call: Node): boolean =>
    isCall(call) &&
    methodName(call) === 'get' &&
    keyRead(calledMember(call)!.object) === 'searchParams' &&
    literalText(call.arguments[0]) === 'sessionId';
  const parsesUrl = (node: Node): boolean => node.type === 'NewExpression' && flow.globalName(node.callee) === 'URL';
  const isFallback = (node: Node): boolean =>
    node.type === 'LogicalExpression' &&
    node.operator !== '&&' &&
    node.right.type.endsWith('Literal') &&
    parsesUrl(userOf(node) ?? node);
  const isAboutSession = (test: Node): boolean => {
    const node = definitionOf(test);
    if (node.type === 'UnaryExpression') return isAboutSession(node.argument);
    if (node.type === 'BinaryExpression' && /^in/.test(node.operator)) return isAboutSession(node.left);
    if (node.type === 'LogicalExpression' || node.type === 'BinaryExpression')
      return [node.left, node.right].every(isAboutSession);
    if (node.type === 'ConditionalExpression')
      return [node.test, node.consequent, node.alternate].every(isAboutSession);
    if (readsId(node)) return true;
    if (isCall(node)) return (isText(node) || asksMap(node)) && node.arguments.every(isAboutSession);
    if (node.type.endsWith('Literal') || isUndefined(node) || isSession(flow, node)) return true;
    if (isMember(node))
      return isOn(node, 'headersSent', response) || (keyOf(node) === 'sessionId' && isOn(node.object, 'query'));
    const declaration = bindingOf(node)?.declaration;
    return (
      bindingOf(node)?.name === 'sessionId' &&
      declaration?.type === 'VariableDeclarator' &&
      !!declaration.init &&
      isOn(declaration.init, 'query')
    );
  };
  const isHandedOn = (call: Node & { arguments: Node[] }): boolean => {
    const [first, , body] = call.arguments;
    return bindingOf(first) === request && (!body || isOn(body, 'body'));
  };
  const isWork = (node: Node): boolean => {
    if (node.type === 'IfStatement' || node.type === 'ConditionalExpression') return !isAboutSession(node.test);
    if (node.type === 'LogicalExpression') return !isAboutSession(node.left) && !isFallback(node);
    if (isInvocation(node))
      return node === handle
        ? !isHandedOn(node)
        : ![isAnswer, asksMap, isText, readsId, parsesUrl].some(is => is(node));
    return !!changedBy(node) || /^(Throw|Switch|While|For\w*)Statement$/.test(node.type);
  };
  const isInAnswer = (node: Node): boolean => ancestorsOf(node).some(isAnswer);
  if (enclosingFunction(handle) !== fn) return handle;
  return evaluatedIn(code).find(node => isWork(node) && !isLogged(analysis, node) && !isInAnswer(node));
}
