// Calls that `effectOf` cannot tell, and that are harmless in a server's set-up all the same.
import type { Value } from '../flow/values';
import {
  annotationOf,
  calledMember,
  descendantsOf,
  isCall,
  methodName,
  unwrap,
  type Invocation,
  type Node,
} from '../source/ast';
import { bindingOf, definitionOf } from '../source/bindings';
import { isInTest, type Analysis } from './analysis';
import { isCallable } from './built-in-methods';
import type { Flow } from './flow/flow';
import { PURE_METHODS } from './pure';

/** What the callee can be outside tests. Nothing if code other than a test may have it from out of sight. */
export function runtimeCalleesOf(analysis: Analysis, callee: Node): Value[] | undefined {
  const { flow } = analysis;
  const gaps = flow.unknownsOf(callee).filter(({ cause }) => cause !== 'caller');
  if (!gaps.every(({ node, cause }) => cause !== 'entangled' && isInTest(analysis, node))) return undefined;
  // Each value from a library comes with a gap, so these are the tests' mocks.
  return flow
    .knownValuesOf(callee)
    .filter(value => isCallable(value) && value.kind !== 'foreign' && !isOfTest(analysis, value));
}

export const isOfTest = (analysis: Analysis, value: Value): boolean =>
  'node' in value && value.node !== undefined && isInTest(analysis, value.node);

/** A method that derives one zod schema from another. A type or a test says so, wherever the first came from. */
export function isSchemaCall(flow: Flow, { callee }: Invocation): boolean {
  const callees = flow.knownValuesOf(callee).filter(isCallable);
  const derives = (value: Value): boolean =>
    value.kind === 'member' && value.owner.kind === 'zod' && !/parse|^spa$|^register$/i.test(value.name);
  return callees.length > 0 && callees.every(derives);
}

/** Only strings have these. */
const TEXT_METHOD = /^(to(Locale)?(Upper|Lower)Case|trim(Start|End)|matchAll|pad(Start|End)|char(Code)?At)$/;

function isDeclaredText(node: Node): boolean {
  const identifier = bindingOf(node)?.identifier;
  const type = identifier && annotationOf(identifier);
  const parts = type ? descendantsOf(type) : [];
  return parts.length > 0 && parts.every(part => /^TS(UnionType|(String|Null|Undefined)Keyword)$/.test(part.type));
}

/** Whether it is one of a chain of methods that begins at a string. `split` gives a list of strings. */
export function isTextCall(call: Node): boolean {
  const [receiver, name = ''] = [calledMember(call)?.object, methodName(call)];
  if (!receiver) return false;
  const source = definitionOf(unwrap(receiver));
  const givesText = isCall(source) && !/^(map|flatMap|reduce)/.test(methodName(source) ?? '') && isTextCall(source);
  return TEXT_METHOD.test(name) || (PURE_METHODS.has(name) && (isDeclaredText(receiver) || givesText));
}
