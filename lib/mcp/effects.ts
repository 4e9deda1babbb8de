// What one call does. Its body or its library decides, and a method's name counts only on the language's own values.
import type * as t from '@babel/types';
import { closure, unique } from '../collections';
import { compiledAsyncBody } from '../flow/builtins';
import type { Unknown } from '../flow/unknown';
import { GLOBAL, type Value } from '../flow/values';
import { isZodSpecifier, parseSpecifier } from '../sdk/specifier';
import {
  calledMember,
  enclosingFunction,
  evaluatedIn,
  isCall,
  keyOf,
  literalText,
  mayBeFunction,
  methodName,
  unwrap,
  userOf,
  type Invocation,
  type Node,
} from '../source/ast';
import { bindingOf, definitionOf } from '../source/bindings';
import { loadedSource } from '../source/import-list';
import { textOf } from '../source/source-file';
import { builtInEffect, isCallable } from './built-in-methods';
import { perFlow, type Flow } from './flow/flow';
import { HELPER, isSdk } from './flow/values';
import { isTakenFromSdk } from './handler-registry';
import { isTestLibrary, libraryEffect, type LibraryEffect } from './library-calls';

export interface Effect {
  /**
   * What the call does apart from `runs`. Besides the effects of libraries: `sdk` for the SDK's own functions and
   * methods, `changes` for a change to `target`, and `unknown` for code that is out of sight.
   */
  kind: Exclude<LibraryEffect, 'appends'> | 'sdk' | 'changes' | 'unknown';
  /** The project's own functions and classes that it runs, callbacks of built-ins included. */
  runs: (t.Function | t.Class)[];
  target?: Node;
  /** Where the flow lost sight of the callee, if it did. */
  unknown?: Unknown;
}

/** When a call may be one of several, the last of these counts. */
const BY_WEIGHT: Effect['kind'][] = ['pure', 'logs', 'checks', 'varies', 'sdk', 'changes', 'tells', 'asks', 'unknown'];
const CALLS_ITS_RECEIVER = /^(call|apply)$/;

export const effectOf = perFlow((flow, call: Invocation): Effect => findEffect(flow, call));

/** `counts` can leave out the callees that come from some places, as a test's doubles do. */
export function findEffect(flow: Flow, call: Invocation, counts: (place: Node) => boolean = () => true): Effect {
  const member = calledMember(call);
  const receiver = member?.object;
  const name = (member && keyOf(member)) ?? '';
  if (compiledAsyncBody(call) || call.callee.type === 'Super') return { kind: 'pure', runs: flow.calleesOf(call) };
  if (loadedSource(call)) return loading(flow, call);
  // Such a handler is the SDK's own, or one that the project registers and that is judged there.
  if (isTakenFromSdk(call.callee)) return { kind: 'asks', runs: [] };
  if (isTakenFromSdk(call) || settlesPromise(flow, call)) return { kind: 'pure', runs: [] };
  if (receiver && flow.globalName(receiver) === 'console') return { kind: 'logs', runs: [] };
  if (flow.globalName(call.callee) === 'Object.assign') return { kind: 'changes', runs: [], target: call.arguments[0] };

  const isIndirect = CALLS_ITS_RECEIVER.test(name) && flow.knownValuesOf(receiver).some(isCallable);
  const callee = (isIndirect && receiver) || call.callee;
  const { values, gaps } = calleesAt(flow, callee, counts);
  const own = values.filter(({ kind }) => kind === 'function' || kind === 'class');
  // In a subclass of a server, the flow also takes each method of the project's own for one of the SDK's.
  const others = own.length === 0 ? values : values.filter(({ kind }) => kind === 'import' || kind === 'foreign');
  const ofBuiltIn = (): Effect['kind'] =>
    receiver && isCall(call) && !isIndirect ? builtInEffect(flow, call, receiver) : 'unknown';

  const kinds = others.map(value => effectOfValue(value, call) ?? ofBuiltIn());
  // Where a type names the callee, it also speaks for the callers that are out of sight.
  const unknown =
    gaps.find(({ hidesCode }) => hidesCode) ??
    gaps.find(({ cause }) => (cause === 'library' ? others.length === 0 : cause !== 'caller' || values.length === 0));
  if (values.length === 0) kinds.push(ofBuiltIn());
  else if (unknown && own.length > 0) kinds.push('unknown');
  else if (unknown?.hidesCode) kinds.push(ofBuiltIn());
  const kind = BY_WEIGHT.findLast(each => kinds.includes(each)) ?? 'pure';

  const isBuiltIn = own.length === 0 && name !== 'bind' && /^(pure|changes)$/.test(kind) && !others.some(isOfZod);
  const callbacks = isBuiltIn && !STORES.test(name) ? call.arguments : [];
  const all: Effect['runs'] = [...flow.calleesOf(call), ...withBases(flow, own)];
  for (const argument of callbacks) if (mayBeFunction(argument)) all.push(...flow.functionsOf(argument));
  const runs = (all.length > 1 ? unique(all) : all).filter(counts);
  if (callbacks.some(argument => hidesCode(flow, argument))) return { kind: 'unknown', runs };
  return { kind, runs, target: kind === 'changes' ? receiver : undefined, unknown };
}

function calleesAt(flow: Flow, callee: Node, counts: (place: Node) => boolean): { values: Value[]; gaps: Unknown[] } {
  const all = flow.unknownsOf(callee);
  const gaps = all.filter(({ node }) => counts(node));
  const isLibrary = ({ cause }: Unknown): boolean => cause === 'library';
  // What a library gives back has no place of its own, but it leaves a gap where it came in.
  const resultsCount = gaps.some(isLibrary) || !all.some(isLibrary);
  const isReal = (value: Value): boolean => {
    if (value.kind === 'foreign' && isTestLibrary(value.module)) return false;
    return 'node' in value && value.node
      ? counts(value.node)
      : value.kind !== 'foreign' || !!value.passed || resultsCount;
  };
  return { values: flow.knownValuesOf(callee).filter(isCallable).filter(isReal), gaps };
}

const STORES = /^(add|fill|push|set|splice|unshift)$/;

const isOfZod = (value: Value): boolean =>
  value.kind === 'member' ? value.owner.kind === 'zod' : value.kind === 'import' && isZodSpecifier(value.module);

/** `resolve` or `reject`, as `new Promise` hands them out. */
function settlesPromise(flow: Flow, { callee }: Invocation): boolean {
  const parameter = bindingOf(callee);
  const promise = parameter?.kind === 'param' ? userOf(parameter.scope) : undefined;
  return promise?.type === 'NewExpression' && flow.globalName(promise.callee) === 'Promise';
}

/** A file that grows may as well be a store. A log is one file for all callers, and is called a log. */
function isLogFile(file: Node | undefined): boolean {
  const isLocal = (name: Node): boolean => enclosingFunction(bindingOf(name)?.identifier ?? name) !== undefined;
  if (!file || evaluatedIn(definitionOf(file)).some(part => bindingOf(part) && isLocal(part))) return false;
  return /log/i.test(textOf(file) + textOf(definitionOf(file)));
}

function loading(flow: Flow, call: Invocation): Effect {
  const isData = /^\..*\.json$/.test(literalText(loadedSource(call)) ?? '');
  const [unknown] = isData ? [] : flow.unknownsOf(call);
  return { kind: unknown ? 'unknown' : 'pure', runs: [], unknown };
}

/** A class runs the field initialisers of its bases too. */
function withBases(flow: Flow, callees: Value[]): t.Class[] {
  if (!callees.some(({ kind }) => kind === 'class')) return [];
  const classesIn = (values: Value[]): t.Class[] =>
    values.flatMap(value => (value.kind === 'class' ? [value.node] : []));
  return [...closure(classesIn(callees), ({ superClass }) => classesIn(flow.knownValuesOf(superClass)))];
}

/** `list.forEach(imported)` calls what a module that is out of sight exports. */
function hidesCode(flow: Flow, argument: Node): boolean {
  const call = userOf(argument);
  const takesCallback = isCall(call) && /^(forEach|map|flatMap|then|catch|finally)$/.test(methodName(call) ?? '');
  if (!takesCallback || unwrap(argument).type.endsWith('FunctionExpression')) return false;
  const isHarmless = (value: Value): boolean =>
    value.kind !== 'import' || /^(pure|logs)$/.test(libraryEffect(value.module, value.name) ?? '');
  return flow.unknownsOf(argument).length > 0 || !flow.knownValuesOf(argument).every(isHarmless);
}

/** Nothing if the table does not have it. */
function effectOfValue(value: Value, call: Invocation): Effect['kind'] | undefined {
  if (value.kind === 'member') {
    if (value.owner.kind === 'zod') return /^parse/.test(value.name) ? 'checks' : 'pure';
    if (isSdk(value.owner, 'webHeaders')) return undefined;
    return /^(sendLoggingMessage|log)$/.test(value.name) ? 'logs' : 'sdk';
  }
  if (value.kind !== 'import' && value.kind !== 'foreign') return undefined;
  const { module } = value;
  const name = value.kind === 'import' ? value.name : `.${methodName(call) ?? ''}`;
  const known = libraryEffect(module, name);
  if (known === 'appends') {
    return isLogFile(value.kind === 'import' ? call.arguments[0] : calledMember(call)?.object) ? 'logs' : 'unknown';
  }
  if (isZodSpecifier(module)) return 'pure';
  if (module === HELPER || parseSpecifier(module)) return 'sdk';
  return module === GLOBAL && name === 'Date' && call.arguments.length > 0 ? 'pure' : known;
}
