// Logging is the one effect that may happen later, twice or not at all without harming a client.
import type * as t from '@babel/types';
import { Unknown } from '../flow/unknown';
import { NOTHING, type Value } from '../flow/values';
import {
  ancestorsOf,
  changedBy,
  contains,
  evaluatedIn,
  isCall,
  isFunction,
  methodName,
  parametersOf,
  returnedBy,
  type Call,
  userOf,
  type Node,
} from '../source/ast';
import { bindingOf } from '../source/bindings';
import { effectOf } from './effects';
import { perFlow, type Flow } from './flow/flow';
import { libraryEffect } from './library-calls';
import { isFreshObject, isLocalChange, variablesSetBy } from './local-changes';
import { bodyOf } from './reach';

type Runner = t.Function | t.Class;

const READS_IDENTITY = /^getClient(Version|Capabilities)$/;

/** Follows what some code runs, for as long as that changes nothing outside itself. */
class Search {
  foundLog = false;
  private readonly seen = new Set<Runner>();

  constructor(private readonly flow: Flow) {}

  /** `isWhole` is false for a part of a function, where a `return` or a change to a variable affects the rest. */
  isHarmless(node: Node, isWhole: boolean): boolean {
    if (node.type === 'ReturnStatement') return isWhole;
    if (node.type === 'ThrowStatement') return false;
    if (node.type === 'TaggedTemplateExpression') return this.isHarmlessValue(node.tag);
    const target = changedBy(node);
    if (target) return isWhole && isLocalChange(target);
    if (!isCall(node) && node.type !== 'NewExpression') return true;

    const effect = effectOf(this.flow, node);
    this.foundLog ||= effect.kind === 'logs';
    const isAllowed =
      /^(pure|varies|logs)$/.test(effect.kind) ||
      (effect.kind === 'sdk' && READS_IDENTITY.test(methodName(node) ?? '')) ||
      (effect.target !== undefined && isWhole && isFreshObject(effect.target));
    return isAllowed && effect.runs.every(runner => this.isHarmlessToRun(runner));
  }

  isHarmlessToRun(runner: Runner): boolean {
    if (this.seen.has(runner)) return true;
    this.seen.add(runner);
    return bodyOf(runner).every(node => this.isHarmless(node, true));
  }

  isHarmlessValue(callback: Node): boolean {
    const values = this.flow.valuesOf(callback);
    const isHarmless = (value: Value): boolean => {
      if (value.kind === 'function') return this.isHarmlessToRun(value.node);
      if (value.kind === 'import') return /^(pure|logs)$/.test(libraryEffect(value.module, value.name) ?? '');
      return value === NOTHING || value.kind === 'signature';
    };
    return !(values instanceof Unknown) && values.every(isHarmless);
  }
}

/** Whether the call writes to a log and does nothing else with its arguments. */
export const isLogCall = (flow: Flow, node: Node): boolean => isCall(node) && onlyLogs(flow, node);

const onlyLogs = perFlow((flow, node: Call): boolean => {
  const givesValue = (fn: t.Function): boolean => returnedBy(fn).some(value => !isCall(value));
  const isUsed = !/^(ExpressionStatement|UnaryExpression|ArrowFunctionExpression)$/.test(userOf(node)?.type ?? '');
  const callees = flow.calleesOf(node);
  if (callees.length === 0) return effectOf(flow, node).kind === 'logs';
  if (callees.some(fn => (isUsed ? returnedBy(fn).length > 0 : isFunction(userOf(node)) && givesValue(fn))))
    return false;
  const search = new Search(flow);
  return search.isHarmless(node, false) && search.foundLog;
});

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
    // In `log(store.get(id))` the id is used first, and only the answer is logged.
    if (isCall(ancestor) && !contains(ancestor.callee, node)) {
      const uses = seen.has(ancestor) ? undefined : usesInCallees(flow, ancestor, node);
      if (uses?.every(use => isOnlyLogged(flow, use, seen.add(ancestor)))) return true;
      if (!onlyFormats(flow, ancestor)) return false;
    }
    if (changedBy(ancestor)) return false;
  }
  return false;
}

/** Where the project's own functions read the argument that holds the node. Nothing if that cannot be told. */
function usesInCallees(flow: Flow, call: Call, node: Node): Node[] | undefined {
  const position = call.arguments.findIndex(argument => contains(argument, node));
  const callees = flow.allFunctionsOf(call.callee);
  if (callees instanceof Unknown || callees.length === 0) return undefined;
  const parameters = callees.map(fn => parametersOf(fn)[position]);
  const isInOrder = call.arguments.slice(0, position).every(({ type }) => type !== 'SpreadElement');
  if (
    !isInOrder ||
    !parameters.every(parameter => parameter?.type === 'Identifier' || parameter?.type === 'RestElement')
  )
    return undefined;
  return parameters.flatMap(variablesSetBy).flatMap(({ references }) => references);
}

const onlyFormats = (flow: Flow, call: Node): boolean => new Search(flow).isHarmless(call, false);

/** Whether running these nodes has no effect but log lines. */
export function doesOnlyLog(flow: Flow, nodes: Node[]): boolean {
  const search = new Search(flow);
  return nodes.every(node => search.isHarmless(node, false));
}

/** Whether the callback that an expression holds has no effect but log lines. */
export const callbackOnlyLogs = (flow: Flow, callback: Node): boolean => new Search(flow).isHarmlessValue(callback);
