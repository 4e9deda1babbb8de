// The values that are not the same for two sessions of one client, other than those that a library says so of.
import { closure, getOrCreate, groupBy } from '../../collections';
import { fact, runtimeFiles, type Analysis } from '../../mcp/analysis';
import { effectOf } from '../../mcp/effects';
import { isLogCall } from '../../mcp/logging';
import { calledBy, invocationsIn, isInvocation, runnerOf, type Runnable } from '../../mcp/reach';
import {
  evaluatedIn,
  isMember,
  keyOf,
  methodName,
  unwrap,
  userOf,
  type Invocation,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { isInFirstTimeOnly } from './first-time';
import { variesByRequest } from './requests';

const callsByRunner = fact(() => new Map<Runnable, Invocation[]>());

/** Whether running these functions may read the clock or make a random value, other than for a log line. */
export function variesIn(analysis: Analysis, runners: Runnable[]): boolean {
  const callsIn = (runner: Runnable): Invocation[] =>
    getOrCreate(callsByRunner(analysis), runner, () =>
      invocationsIn(runner).filter(call => !isLogCall(analysis.flow, call)),
    );
  const reach = closure(runners, runner => calledBy(analysis, callsIn(runner)));
  return [...reach].flatMap(callsIn).some(call => effectOf(analysis.flow, call).kind === 'varies');
}

/** The assignments to properties of objects that a framework hands in, as a middleware makes them, by key. */
const setByMiddleware = fact(analysis => {
  const isHandedIn = (target: Node): boolean =>
    isMember(target) && analysis.flow.unknownsOf(target.object).some(({ cause }) => cause === 'caller');
  const makesVarying = (value: Node): boolean =>
    evaluatedIn(value)
      .flatMap(part => evaluatedIn(definitionOf(part)))
      .filter(isInvocation)
      .some(call => effectOf(analysis.flow, call).kind === 'varies' || variesIn(analysis, calledBy(analysis, [call])));
  const assignments = runtimeFiles(analysis)
    .flatMap(file => file.find('AssignmentExpression'))
    .filter(({ left, right }) => isMember(unwrap(left)) && makesVarying(right) && isHandedIn(unwrap(left)));
  return groupBy(assignments, ({ left }) => keyOf(unwrap(left)));
});

function isVaryingProperty(analysis: Analysis, member: Member): boolean {
  if (variesByRequest(analysis, member)) return true;
  const isSet = keyOf(member) !== undefined && setByMiddleware(analysis).has(keyOf(member));
  return isSet && analysis.flow.unknownsOf(member.object).some(({ cause }) => cause === 'caller');
}

/** A shared variable that handlers change: what a session saw of it depends on when it opened. */
function isSnapshot(later: Set<Runnable>, node: Node): boolean {
  const variable = bindingOf(node);
  if (!variable || runnerOf(variable.identifier)) return false;
  return variable.writes.some(write => {
    const runner = runnerOf(write);
    return runner !== undefined && later.has(runner) && !isInFirstTimeOnly(write, runner);
  });
}

/** An iterator, a promise or a global pattern that is kept. Using one moves it on, with no assignment to show it. */
function isUsedUp({ flow }: Analysis, node: Node): boolean {
  if (!/^(VariableDeclarator|ObjectProperty|ClassProperty|AssignmentExpression)$/.test(userOf(node)?.type ?? ''))
    return false;
  if (node.type === 'NewExpression') return flow.globalName(node.callee) === 'Promise';
  if (node.type === 'RegExpLiteral') return /[gy]/.test(node.flags);
  if (!isInvocation(node) || flow.globalName(node.callee)?.startsWith('Object.')) return false;
  return /^(entries|keys|matchAll|values)$/.test(methodName(node) ?? '') && flow.calleesOf(node).length === 0;
}

export function isVarying(analysis: Analysis, later: Set<Runnable>, node: Node): boolean {
  if (isMember(node)) return isVaryingProperty(analysis, node);
  return node.type === 'Identifier' ? isSnapshot(later, node) : isUsedUp(analysis, node);
}
