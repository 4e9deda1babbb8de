// What a method does whose body is not in sight, and which no library is known to have.
import { words } from '../collections';
import { GLOBAL, isDeclared, type ImportValue, type Value } from '../flow/values';
import {
  annotationOf,
  calledMember,
  isCall,
  isFunction,
  isMember,
  literalText,
  methodName,
  unwrap,
  userOf,
  type Call,
  type Node,
} from '../source/ast';
import { bindingOf, definitionOf } from '../source/bindings';
import type { Flow } from './flow/flow';
import { AMBIGUOUS_METHODS, MUTATORS, PURE_METHODS } from './pure';

const CALLABLE = words('function class import foreign member');

export const isCallable = ({ kind }: Value): boolean => CALLABLE.has(kind);

export function builtInEffect(flow: Flow, call: Call, receiver: Node): 'pure' | 'changes' | 'unknown' {
  const name = methodName(call) ?? '';
  if (name === 'bind')
    return call.arguments.length <= 1 && flow.knownValuesOf(receiver).some(isCallable) ? 'pure' : 'unknown';
  if (!PURE_METHODS.has(name) && !MUTATORS.has(name)) return 'unknown';
  if (isDeclaredText(receiver) || isPlain(flow, receiver)) return MUTATORS.has(name) ? 'changes' : 'pure';
  const isInSight = flow.unknownsOf(receiver).every(({ hidesCode }) => !hidesCode);
  const isExport = flow.knownValuesOf(receiver).some(value => value.kind === 'import' && !isSetting(value));
  const isOnlyForData = PURE_METHODS.has(name) && (!AMBIGUOUS_METHODS.has(name) || takesDataArgument(call));
  return isInSight && !isExport && isOnlyForData && userOf(call)?.type !== 'AwaitExpression' ? 'pure' : 'unknown';
}

/** A variable whose type is `string`, or one character of it. */
function isDeclaredText(node: Node): boolean {
  const identifier = bindingOf(unwrap(node))?.identifier;
  if (identifier && annotationOf(identifier)?.type === 'TSStringKeyword') return true;
  const source = definitionOf(node);
  const text = isMember(source) && source.computed ? bindingOf(source.object)?.identifier : undefined;
  return text !== undefined && annotationOf(text)?.type === 'TSStringKeyword';
}

/** Whether the node can hold only the language's own values, whose methods mean what the language says. */
function isPlain(flow: Flow, node: Node, seen = new Set<Node>()): boolean {
  const values = flow.knownValuesOf(node);
  if (values.some(value => 'module' in value && value.kind !== 'zod' && !givesData(value.module))) return false;
  const isTyped = values.some(
    value => (value.kind === 'text' && !value.node) || (isDeclared(value) && value.kind !== 'object'),
  );
  return flow.unknownsOf(node).every(({ cause, hidesCode, node: place }) => {
    if (hidesCode || cause === 'caller') return isTyped;
    if (seen.has(place) || isTyped) return true;
    const source = isCall(place) ? calledMember(place)?.object : undefined;
    if (!isCall(place) || methodName(place) === 'reduce') return false;
    const isOfLibrary = flow.knownValuesOf(place.callee).some(isCallable);
    return isOfLibrary || (source !== undefined && isPlain(flow, source, seen.add(place)));
  });
}

const isSetting = ({ module, name }: ImportValue): boolean => module === GLOBAL && /^process\.(env|argv)\b/.test(name);

const givesData = (module: string): boolean =>
  module === GLOBAL || /^(node:)?(process|path|url|os|crypto|fs)$/.test(module);

/** A pattern, a callback, a separator or the call before it shows that the method is the one of a string or a list. */
export function takesDataArgument(call: Call): boolean {
  if (/^(split|map|flatMap)$/.test(methodName(unwrap(calledMember(call)!.object)) ?? '')) return true;
  const first = call.arguments[0] && definitionOf(call.arguments[0]);
  if (methodName(call) === 'join') return !first || /^\W*$/.test(literalText(first) ?? 'word');
  if (methodName(call) === 'replace' && literalText(call.arguments[1]) !== undefined) return true;
  return first?.type === 'RegExpLiteral'
    ? /^(match|replace)$/.test(methodName(call) ?? '')
    : isFunction(first) && /^(filter|find)$/.test(methodName(call) ?? '');
}
