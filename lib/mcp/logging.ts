// Logging is the one effect that may happen later, twice or not at all without harming a client.
import type * as t from '@babel/types';
import type { Flow } from '../flow/flow';
import { NOTHING } from '../flow/values';
import {
  ancestorsOf,
  calledMember,
  changedBy,
  evaluatedIn,
  isCall,
  isFunction,
  isMember,
  keyOf,
  unwrap,
  type Node,
} from '../source/ast';
import { bindingOf } from '../source/bindings';
import { PURE_METHODS, isPureGlobal } from './pure';

const LEVEL = /^(log|info|warn|warning|error|debug|trace|verbose|success|notice|fatal)$/;
const LOGGER = /(^|_|[a-z](?=L))log(ger|s)?$|^debug$/i;
const LOG_FUNCTION =
  /^(log|debug|warn|trace|(debug|error)Log|log(Info|Warn(ing)?|Error|Debug|Message|ToStderr|ToFile))$/;

function lastName(node: Node): string {
  const inner = unwrap(node);
  if (isCall(inner)) return lastName(inner.callee);
  return (isMember(inner) ? keyOf(inner) : inner.type === 'Identifier' ? inner.name : undefined) ?? '';
}

export function isLogCall(flow: Flow, node: Node): boolean {
  if (!isCall(node)) return false;
  const name = lastName(node.callee);
  const receiver = calledMember(node)?.object;
  if (LOG_FUNCTION.test(name) || name === 'sendLoggingMessage') return true;
  if (/^console\.|^process\.stderr\.write$/.test(flow.globalName(node.callee) ?? '')) return true;
  if (flow.knownValuesOf(node.callee).some(value => value.kind === 'foreign' && value.module === 'debug')) return true;
  return receiver !== undefined && LEVEL.test(name) && LOGGER.test(lastName(receiver));
}

/** Whether the node's value goes nowhere but into a log line. */
export function isOnlyLogged(flow: Flow, node: Node, seen = new Set<Node>()): boolean {
  for (const ancestor of ancestorsOf(node)) {
    if (isLogCall(flow, ancestor)) return true;
    if (ancestor.type === 'IfStatement') return doesOnlyLog(flow, evaluatedIn(ancestor));
    if (ancestor.type === 'VariableDeclarator' && !seen.has(ancestor)) {
      const uses = bindingOf(ancestor.id)?.references;
      return uses?.every(use => isOnlyLogged(flow, use, seen.add(ancestor))) ?? false;
    }
    if (isFunction(ancestor) || /(Statement|Declaration)$/.test(ancestor.type)) return false;
  }
  return false;
}

const HARMLESS_METHODS = /^(getClientVersion|getClientCapabilities|catch)$/;

/** Whether running these nodes has no effect but log lines. */
export function doesOnlyLog(flow: Flow, nodes: Node[], seen = new Set<t.Function>()): boolean {
  return nodes.every(node => {
    if (changedBy(node) || node.type === 'ThrowStatement') return false;
    if (node.type === 'ReturnStatement') return seen.size > 0;
    if (!isCall(node) || isLogCall(flow, node)) return true;
    const callees = flow.calleesOf(node);
    if (callees.length > 0) return callees.every(fn => functionOnlyLogs(flow, fn, seen));
    const name = lastName(node.callee);
    return HARMLESS_METHODS.test(name) || PURE_METHODS.has(name) || isPureGlobal(flow.globalName(node.callee));
  });
}

function functionOnlyLogs(flow: Flow, fn: t.Function, seen = new Set<t.Function>()): boolean {
  return seen.has(fn) || doesOnlyLog(flow, evaluatedIn(fn.body), seen.add(fn));
}

/** Whether the callback that an expression holds has no effect but log lines. */
export function callbackOnlyLogs(flow: Flow, callback: Node): boolean {
  const functions = flow.functionsOf(callback);
  if (functions.length > 0) return functions.every(fn => functionOnlyLogs(flow, fn));
  const isUnset = flow.knownValuesOf(callback).length === 1 && flow.knownValuesOf(callback)[0] === NOTHING;
  return isUnset || (flow.globalName(callback)?.startsWith('console.') ?? false);
}
