// A server for each request forgets what a server for each session kept. So its handlers may only read what it made.
import { NONE, groupBy } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { isFreshObject, isLocalTo, variablesSetBy } from '../../mcp/local-changes';
import { isLogCall, isOnlyLogged } from '../../mcp/logging';
import { bodyOf, isInvocation, runnerOf, runsIn, type Runnable } from '../../mcp/reach';
import { isWaived } from '../../rules/markers';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, changedBy, isMember, rootOf, type Invocation, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { fileOf, textOf } from '../../source/source-file';
import { nameFor, toolsUsing } from './names';
import { effectInRoute } from './requests';
import { SESSION_STATE } from './rules';
import { SessionValues, type Making } from './session-values';

/** A place where code that runs later depends on `subject`, a value of the session. */
export interface Use {
  node: Node;
  subject: Node;
  /** It is only handed to code out of sight, which may or may not keep state in it. */
  isHandedOn?: boolean;
}

export function usesOfKept(analysis: Analysis, making: Making, later: Set<Runnable>): Use[] {
  const values = new SessionValues(analysis, making, later);
  const uses: Use[] = [];
  for (const runner of later) {
    for (const node of bodyOf(runner)) {
      const found = usesAt(analysis, making, values, node);
      if (found.length > 0) uses.push(...found);
    }
  }
  return uses;
}

/** One finding for each value, however many places use it. */
export function keptValues(analysis: Analysis, making: Making, later: Set<Runnable>): Observation[] {
  const uses = usesOfKept(analysis, making, later).filter(({ node }) => !isWaived(node, SESSION_STATE));

  /** The variable's declaration if the session has one, or else the property as it is written. */
  const placeOf = ({ subject }: Use): Node => {
    const root = bindingOf(rootOf(subject));
    const isDeclaredHere = root && making.has(root.identifier) && !runsIn(later, root.identifier);
    return root && (isDeclaredHere || root.identifier === subject) && !(isMember(subject) && root.kind === 'param')
      ? root.identifier
      : subject;
  };
  const keyFor = (node: Node): Node | string =>
    bindingOf(node)?.identifier === node ? node : `${fileOf(node).path} ${textOf(node)}`;
  return [...groupBy(uses, use => keyFor(placeOf(use))).values()].map(group => {
    const place = placeOf(group[0]!);
    const fate = group.every(({ isHandedOn }) => isHandedOn)
      ? 'code that is out of sight may keep state in it'
      : '2026-07-28 would forget it after each request';
    const tools = toolsUsing(
      analysis,
      group.map(({ node }) => node),
    );
    return observe(SESSION_STATE, place, `Each session has its own ${nameFor(place)}, and ${fate}.${tools}`);
  });
}

function usesAt(analysis: Analysis, making: Making, values: SessionValues, node: Node): Use[] {
  const { flow } = analysis;
  const target = changedBy(node);
  if (target && isMember(target))
    return changesKept(analysis, values, target.object) ? [{ node, subject: target }] : [];
  if (target) {
    return variablesSetBy(target)
      .filter(variable => making.has(variable.identifier) && !isLocalTo(variable, node))
      .map(({ identifier }) => ({ node, subject: identifier }));
  }
  if (node.type === 'TaggedTemplateExpression') {
    return node.quasi.expressions
      .filter(part => values.exposesKept(part))
      .map(subject => ({ node, subject, isHandedOn: true }));
  }
  if (isInvocation(node)) {
    const uses = usesInCall(analysis, values, node);
    return uses.length > 0 && !isLogCall(flow, node) ? uses : NONE;
  }
  return readsVarying(making, values, node) && !isOnlyLogged(flow, node) ? [{ node, subject: node }] : NONE;
}

const changesKept = (analysis: Analysis, values: SessionValues, object: Node): boolean =>
  !isFreshObject(object) && (values.isKept(object) || mayBeAnything(analysis, object));

/** Whether a value that differs from one session to the next comes into the later code here. */
function readsVarying(making: Making, values: SessionValues, node: Node): boolean {
  if (node.type === 'Identifier') {
    const variable = bindingOf(node);
    return !!variable && values.has(node, 'varying') && making.has(variable.identifier) && !isLocalTo(variable, node);
  }
  if (!isMember(node) || !values.has(node, 'varying')) return false;
  const root = bindingOf(rootOf(node));
  const isShared = root !== undefined && !runnerOf(root.identifier) && !making.has(root.identifier);
  return !isShared && !values.has(node.object, 'varying');
}

function usesInCall(analysis: Analysis, values: SessionValues, call: Invocation): Use[] {
  const { kind, target, runs } = effectInRoute(analysis, call);
  const receiver = calledMember(call)?.object;
  if (target) {
    // As the key of a shared map, an object tells its session from the others.
    const stored = isFreshObject(target)
      ? []
      : call.arguments.filter(part => part !== target && values.isOwnObject(part) && values.isKept(part));
    return (changesKept(analysis, values, target) ? [target] : stored).map(subject => ({ node: call, subject }));
  }
  if (kind !== 'unknown') return [];
  const isOnOwn =
    receiver !== undefined && runs.length === 0 && values.isKept(receiver) && !analysis.flow.is(receiver, 'context');
  if (isOnOwn || (!receiver && values.has(call.callee, 'object') && values.isKept(call.callee)))
    return [{ node: call, subject: receiver ?? call.callee, isHandedOn: true }];
  return call.arguments
    .filter(part => values.exposesKept(part))
    .map(subject => ({ node: call, subject, isHandedOn: true }));
}

/** `this` in a plain function is whatever `bind` or `call` was given, and a full cell has dropped some of its values. */
const mayBeAnything = ({ flow }: Analysis, object: Node): boolean =>
  flow
    .unknownsOf(object)
    .some(({ node, cause }) => node.type === 'ThisExpression' || (cause === 'entangled' && flow.isWidened));
