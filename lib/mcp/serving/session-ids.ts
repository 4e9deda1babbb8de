// Where the id of an HTTP session comes from, and where it goes.
import type * as t from '@babel/types';
import { closure, getOrCreate } from '../../collections';
import { isHolder, type Value } from '../../flow/values';
import {
  assignmentTo,
  callOf,
  calledMember,
  enclosingFunction,
  isCall,
  isFunction,
  isMember,
  isPrimitiveLiteral,
  keyOf,
  literalText,
  memberOn,
  methodName,
  parametersOf,
  parentOf,
  returnedBy,
  unwrap,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, readsOf } from '../../source/bindings';
import type { SourceFile } from '../../source/source-file';
import { fact, runtimeFiles, type Analysis } from '../analysis';
import { isLogCall } from '../logging';
import { isInvocation } from '../reach';
import type { HttpSite } from './http-sites';

const KEEPS_TEXT = /^(toString|trim|toLowerCase|\d+)$/;
const PASSES_ON = /^(Logical|Await|Yield)Expression$|^TemplateLiteral$/;

/** The expressions that read the `Mcp-Session-Id` header. */
export const sessionHeaderReads = fact((analysis): Set<Node> => {
  const { flow } = analysis;
  const files = runtimeFiles(analysis);
  if (!files.some(({ text }) => /mcp-session-id/i.test(text))) return new Set();
  const spellsName = (node?: Node): boolean => /^mcp-session-id$/i.test(literalText(node) ?? '');
  const isName = (node: Node): boolean =>
    isPrimitiveLiteral(node) ? spellsName(node) : flow.knownOfKind(node, 'text').some(value => spellsName(value.node));
  const readsOfCall = (call: Node): Node[] => {
    const decorator = parentOf(call);
    return decorator?.type === 'Decorator' ? usesOf(parentOf(decorator)) : [call];
  };
  const reads = files.flatMap(file => [
    ...file.members.filter(member => member.computed && isName(member.property)),
    ...file.calls
      .filter(call => call.arguments.some(isName) && !/^(set|append|delete)/.test(methodName(call) ?? ''))
      .flatMap(readsOfCall),
    ...file
      .find('ObjectPattern')
      .flatMap(({ properties }) => properties)
      .flatMap(property => (property.type === 'ObjectProperty' && isName(property.key) ? usesOf(property.value) : [])),
  ]);
  return new Set(reads);
});

/** Every expression that may hold what the header says. */
export const requestedIds = fact(analysis => closure(sessionHeaderReads(analysis), id => nextHolders(analysis, id)));

/** The expressions that hold the id which a site gives to a new session. */
export function issuedIds({ flow }: Analysis, { creation }: HttpSite): Node[] {
  const callbacks = (key: string): t.Function[] => flow.functionsAt(creation.arguments[0], key);
  return [
    ...callbacks('sessionIdGenerator').flatMap(returnedBy).flatMap(usesOf),
    ...callbacks('onsessioninitialized').flatMap(fn => usesOf(fn.params[0])),
  ];
}

/** The reads of the variable or parameter that a pattern declares. */
export function usesOf(pattern: Node | undefined): Node[] {
  if (pattern?.type === 'AssignmentPattern') return usesOf(pattern.left);
  if (pattern?.type === 'TSParameterProperty') return usesOf(pattern.parameter);
  const binding = bindingOf(pattern);
  return binding ? readsOf(binding) : [];
}

const readsByKey = fact(() => new Map<string, Node[]>());

export const isAsyncStore = (value: Value): boolean => value.kind === 'foreign' && value.module.endsWith('async_hooks');

/** Members, and the properties of object patterns. */
export function readsOfKey(analysis: Analysis, key: string): Node[] {
  const readsIn = (file: SourceFile): Node[] => [
    ...file.membersNamed(key).filter(member => !assignmentTo(member)),
    ...file.propertiesNamed(key).filter(property => parentOf(property)?.type === 'ObjectPattern'),
  ];
  return getOrCreate(readsByKey(analysis), key, () => runtimeFiles(analysis).flatMap(readsIn));
}

export const ownerOfRead = (read: Node): Node | undefined => (isMember(read) ? read.object : parentOf(read));

/** The reads of one property of these objects. An AsyncLocalStorage may give back any of them. */
function fieldReads(analysis: Analysis, isOwner: (value: Value) => boolean, key: string | undefined): Node[] {
  const owns = (value: Value): boolean => isOwner(value) || isAsyncStore(value);
  const reads = key === undefined ? [] : readsOfKey(analysis, key);
  return reads.filter(read => analysis.flow.knownValuesOf(ownerOfRead(read)).some(owns));
}

/** The expressions that take their value straight from this one. None if the value is used up here. */
export function nextHolders(analysis: Analysis, node: Node): Node[] {
  const { flow } = analysis;
  if (node.type === 'ObjectProperty') return usesOf(node.value);
  const [user, self] = [userOf(node), wrapped(node)];
  const member = memberOn(node);
  if (member) return KEEPS_TEXT.test(keyOf(member) ?? '') ? [callOf(member) ?? member] : [];
  if (!user) return [];
  // `id && other` is a condition, and its value is the other's.
  if (user.type === 'LogicalExpression' && user.operator === '&&' && user.left === self) return [];
  if (PASSES_ON.test(user.type) || (user.type === 'BinaryExpression' && user.operator === '+')) return [user];
  if (user.type === 'ConditionalExpression') return user.test === self ? [] : [user];
  if (user.type === 'VariableDeclarator') return usesOf(user.id);
  if (user.type === 'AssignmentExpression' && user.right === self) {
    const target = unwrap(user.left);
    if (!isMember(target)) return usesOf(target);
    const owners = flow.knownValuesOf(target.object).filter(isHolder);
    return fieldReads(analysis, value => isHolder(value) && owners.includes(value), keyOf(target));
  }
  if (user.type === 'ObjectProperty' && user.value === self) {
    return fieldReads(analysis, value => isHolder(value) && value.node === parentOf(user), keyOf(user));
  }
  if (user.type === 'ReturnStatement' || isFunction(user)) {
    const fn = enclosingFunction(self);
    return fn ? flow.callersOf(fn) : [];
  }
  return isInvocation(user) && !isLogCall(flow, user) ? receiversIn(analysis, user, self) : [];
}

function receiversIn(analysis: Analysis, call: Node & { callee: Node; arguments: Node[] }, argument: Node): Node[] {
  const { flow } = analysis;
  if (flow.globalName(call.callee) === 'String') return [call];
  if (isCall(call) && flow.knownValuesOf(calledMember(call)?.object).some(isAsyncStore)) {
    return readsOfKey(analysis, 'getStore').flatMap(read => callOf(read) ?? []);
  }
  return flow.calleesOf(call).flatMap(fn => {
    const parameter = parametersOf(fn)[call.arguments.indexOf(argument)];
    if (parameter?.type !== 'TSParameterProperty') return usesOf(parameter);
    const isInstance = (value: Value): boolean => flow.knownValuesOf(call).includes(value);
    return [...usesOf(parameter), ...fieldReads(analysis, isInstance, bindingOf(parameter.parameter)?.name)];
  });
}
