// Only a call can bring a 2026-07-28 client's answer. So no adapter helps where the client needs that answer's effect first.
import { closure, groupBy } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Handler } from '../../mcp/handlers';
import { bodyOf, calledBy, invocationsIn, isInvocation, reachOf, runnerOf } from '../../mcp/reach';
import {
  ancestorsOf,
  contains,
  endOf,
  evaluatedIn,
  isFunction,
  parentOf,
  startOf,
  statementOf,
  type Node,
} from '../../source/ast';
import { fileOf } from '../../source/source-file';

const CALL_METHODS = ['tools/call', 'prompts/get', 'resources/read'];

const handlersOf = fact(({ handlers }) => {
  const pairs = handlers.flatMap(handler => handler.functions.map(fn => ({ fn: fn as Node, handler })));
  return groupBy(pairs, ({ fn }) => fn);
});

const registrations = fact(
  ({ handlers }) =>
    new Set(handlers.filter(({ kind }) => /^(tool|prompt|resource)$/.test(kind)).map(({ node }) => node)),
);

const isLookup = ({ kind, method = '' }: Handler): boolean =>
  kind === 'template' || (kind === 'request' && !CALL_METHODS.includes(method));

/** False for a promise that its statement starts and leaves to itself. */
function isWaitedFor(node: Node): boolean {
  const statement = statementOf(node);
  const around = ancestorsOf(node).filter(ancestor => contains(statement, ancestor));
  return (
    statement.type !== 'ExpressionStatement' || around.some(one => /^(Await|Yield)/.test(one.type) || isFunction(one))
  );
}

/** Whether a tool, prompt or resource is registered by the code that goes on once `node` has its answer. */
function registersAfter(analysis: Analysis, node: Node): boolean {
  const runner = runnerOf(node);
  const body = runner ? bodyOf(runner) : evaluatedIn(fileOf(node).program);
  const scope = isWaitedFor(node) ? body : body.filter(part => contains(statementOf(node), part));
  const later = scope.filter(part => endOf(part) > endOf(node) && isInvocation(part));
  const callbacks = scope
    .filter(part => startOf(part) > endOf(node) && isInvocation(parentOf(part) ?? part))
    .filter(isFunction);
  const reached = [...reachOf(analysis, [...calledBy(analysis, later), ...callbacks])];
  const registers = (call: Node): boolean => registrations(analysis).has(call);
  return later.some(registers) || reached.some(owner => invocationsIn(owner).some(registers));
}

/** Whether a list, a completion or a start-up registration waits for the answer to this question. */
export function isNeededBeforeCalls(analysis: Analysis, question: Node): boolean {
  const handlersAround = (node: Node): Handler[] =>
    ancestorsOf(node)
      .flatMap(fn => handlersOf(analysis).get(fn) ?? [])
      .map(({ handler }) => handler);
  const callersOf = (node: Node): Node[] => {
    const runner = runnerOf(node);
    return isFunction(runner) && handlersAround(node).length === 0 ? analysis.flow.callersOf(runner) : [];
  };
  const runsAtStart = (node: Node): boolean =>
    [...closure([node], callersOf)].some(
      origin =>
        callersOf(origin).length === 0 &&
        handlersAround(origin).every(({ method }) => method === 'notifications/initialized'),
    );
  return [...closure([question], node => (isWaitedFor(node) ? callersOf(node) : []))].some(
    node =>
      (isWaitedFor(node) && handlersAround(node).some(isLookup)) ||
      (runsAtStart(node) && registersAfter(analysis, node)),
  );
}
