// `connect` returns a promise and `serveStdio` does not. This tells what becomes of that promise.
import type * as t from '@babel/types';
import { compiledAsyncBody } from '../../flow/builtins';
import type { Flow } from '../../mcp/flow/flow';
import { doesOnlyLog } from '../../mcp/logging';
import {
  callOf,
  closest,
  contains,
  enclosingFunction,
  evaluatedIn,
  isBlock,
  isCall,
  isFunction,
  keyOf,
  memberOn,
  methodName,
  parentOf,
  startOf,
  unwrap,
  userOf,
  wrapped,
  type Call,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';
import { bindingsIn } from '../factory';

export type PromiseUse =
  /** It is awaited or left to itself. `followUps` are the log lines of a `then`, which become statements. */
  | { kind: 'statement'; statement: t.ExpressionStatement; followUps: Node[] }
  /** `holder` is a `return` statement, or the body of an arrow function. */
  | { kind: 'returned'; holder: Node; needsPromise: boolean }
  /** More depends on it through `then`, `catch` or `finally`. */
  | { kind: 'chained' }
  /** It is one of the values in `Promise.race` or its kin, which need not be promises. */
  | { kind: 'raced' };

const isCompiledBody = (fn?: Node): boolean => !!fn && compiledAsyncBody(parentOf(fn) ?? fn) === fn;

/** The expression with the `await` or `void` around it. */
export function settled(node: Node): Node {
  const user = userOf(node);
  const isAwait =
    user?.type === 'AwaitExpression' || (user?.type === 'YieldExpression' && isCompiledBody(enclosingFunction(user)));
  return user && (isAwait || (user.type === 'UnaryExpression' && user.operator === 'void'))
    ? wrapped(user)
    : wrapped(node);
}

function linksAfter(promise: Node): Call[] {
  const member = memberOn(promise);
  const link = member && /^(then|catch|finally)$/.test(keyOf(member) ?? '') ? callOf(member) : undefined;
  return link ? [link, ...linksAfter(link)] : [];
}

/** The expressions of a `then(() => log())`. */
function logLinesOf(flow: Flow, link: Call): Node[] | undefined {
  const [callback, onRejected] = link.arguments;
  if (methodName(link) !== 'then' || onRejected || !isFunction(callback) || callback.params.length > 0)
    return undefined;
  const { body } = callback;
  const lines = isBlock(body)
    ? body.body.map(line => (line.type === 'ExpressionStatement' ? line.expression : line))
    : [body];
  return lines.every(isCall) && !callback.async && doesOnlyLog(flow, evaluatedIn(body)) ? lines : undefined;
}

/** Nothing is left for a `catch` to catch, so it can go unless that leaves a name unused. */
function isNeedlessCatch(link: Call): boolean {
  const [callback] = link.arguments;
  if (methodName(link) !== 'catch' || !callback) return false;
  return bindingsIn(callback).every(
    ({ identifier, references }) => contains(callback, identifier) || references.some(use => !contains(callback, use)),
  );
}

function chainUse(flow: Flow, links: [Call, ...Call[]]): PromiseUse {
  const statement = parentOf(settled(links.at(-1) ?? links[0]));
  const followUps = logLinesOf(flow, links[0]);
  const canUnchain =
    statement?.type === 'ExpressionStatement' &&
    isBlock(parentOf(statement)) &&
    links.slice(followUps ? 1 : 0).every(isNeedlessCatch) &&
    fileOf(statement).commentsIn(statement).length === 0;
  return canUnchain ? { kind: 'statement', statement, followUps: followUps ?? [] } : { kind: 'chained' };
}

/** Nothing if the promise goes where only a real one will do. */
export function promiseUseOf(flow: Flow, connect: Call): PromiseUse | undefined {
  const [link, ...links] = linksAfter(connect);
  if (link) return chainUse(flow, [link, ...links]);
  const value = settled(connect);
  const user = parentOf(value);
  if (user?.type === 'ExpressionStatement') return { kind: 'statement', statement: user, followUps: [] };
  if (user?.type === 'ArrayExpression') {
    const race = userOf(user);
    return isCall(race) && flow.globalName(race.callee)?.startsWith('Promise.') ? { kind: 'raced' } : undefined;
  }
  const fn = closest(connect, isFunction);
  const isReturn = user?.type === 'ReturnStatement' && isBlock(parentOf(user));
  if (!fn || !(isReturn || fn.body === value)) return undefined;
  const isThenCallback = methodName(unwrap(userOf(fn) ?? fn)) === 'then';
  return {
    kind: 'returned',
    holder: isReturn ? user : value,
    needsPromise: !fn.async && !isCompiledBody(fn) && !isThenCallback,
  };
}

/** The promise with all that is chained to it or waits for it. */
export const chainFrom = (promise: Node): Node => settled(linksAfter(promise).at(-1) ?? promise);

/** The statement in a block that begins by evaluating `node`, so that other statements can go above it. */
export function statementLedBy(node: Node): Node | undefined {
  const user = parentOf(chainFrom(node));
  const isStatement = user?.type === 'ExpressionStatement' || user?.type === 'ReturnStatement';
  return isStatement && isBlock(parentOf(user)) ? user : undefined;
}

/** The same, also where `node` is one of the values in `Promise.race` or its kin. */
export function statementAround(node: Node): Node | undefined {
  const list = parentOf(chainFrom(node));
  const race = list?.type === 'ArrayExpression' ? userOf(list) : undefined;
  return statementLedBy(isCall(race) ? race : node);
}

export function startsStatement(node: Node): boolean {
  const parent = parentOf(node);
  return (
    !!parent && startOf(parent) === startOf(node) && (parent.type === 'ExpressionStatement' || startsStatement(parent))
  );
}
