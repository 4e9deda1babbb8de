// Follows one value forwards, to show that nothing is done with it but what is found.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import {
  assignmentTo,
  callOf,
  closest,
  descendantsOf,
  enclosingFunction,
  isClass,
  isFunction,
  isMember,
  keyOf,
  memberOn,
  parametersOf,
  parentOf,
  returnedBy,
  unwrap,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported, readsOf } from '../../source/bindings';
import { callsOf } from './callers';
import { accessesByKey, asField, ClassMembers, extendedClasses, valueOf } from './class-members';
import { isEmptyValue } from './closes';

/** A place that passes the value on. */
interface Carrier {
  /** The variable, parameter or property, or the function that returns it. Absent for a step of a promise chain. */
  declaration?: Node;
  reads: Node[];
  /** Other values come through it too. */
  isShared: boolean;
}

export interface Onward {
  /** The expressions at which something is done with the value, or at which it goes out of sight. */
  ends: Node[];
  carriers: Carrier[];
}

const areSeveral = (values: (Node | null | undefined)[]): boolean =>
  values.filter(value => value && !isEmptyValue(value)).length > 1;

function variableAt(name: Node, isShared = false): Carrier | undefined {
  const binding = name.type === 'Identifier' ? bindingOf(name) : undefined;
  if (!binding || (binding.kind !== 'param' && isExported(binding))) return undefined;
  const first = binding.declaration.type === 'VariableDeclarator' ? binding.declaration.init : binding.identifier;
  const values = [first, ...binding.references.map(use => assignmentTo(use)?.right)];
  return { declaration: binding.identifier, reads: readsOf(binding), isShared: isShared || areSeveral(values) };
}

function fieldAt(analysis: Analysis, node: Node): Carrier | undefined {
  const [owner, key] = [closest(node, isClass), keyOf(node)];
  if (!owner || key === undefined || extendedClasses(analysis).has(owner)) return undefined;
  const members = new ClassMembers(analysis, owner);
  const [declaration, uses] = [members.named(key), members.usesOf(key)];
  const isShared = areSeveral([valueOf(declaration), ...uses.map(use => assignmentTo(use)?.right)]);
  return members.isClosed(key) ? { declaration, reads: uses.filter(use => !assignmentTo(use)), isShared } : undefined;
}

function parameterAt(analysis: Analysis, call: Node, position: number): Carrier | undefined {
  const [fn, ...others] = analysis.flow.calleesOf(call).filter(one => !isInTest(analysis, one));
  const calls = fn && others.length === 0 ? callsOf(analysis, fn) : undefined;
  const parameter = fn && parametersOf(fn)[position];
  return calls && parameter && variableAt(parameter, calls.length > 1);
}

function resultAt(analysis: Analysis, value: Node): Carrier | undefined {
  const fn = enclosingFunction(value);
  const calls = fn && !fn.generator ? callsOf(analysis, fn) : undefined;
  return fn && calls && { declaration: fn, reads: calls, isShared: areSeveral(returnedBy(fn)) };
}

/** `promise.catch(...)` gives the value again, and `promise.then(...)` gives it to its callback. */
function linkAt(promise: Node): Carrier | undefined {
  const member = memberOn(promise);
  const [key, link] = member ? [keyOf(member), callOf(member)] : [];
  if (link && (key === 'catch' || key === 'finally')) return { reads: [link], isShared: false };
  const callback = key === 'then' ? link?.arguments[0] : undefined;
  if (!isFunction(callback)) return undefined;
  return callback.params[0] ? variableAt(callback.params[0]) : { reads: [], isShared: false };
}

/** `globalThis.key = value`. It may be read through any alias of that object, so each use of the key counts. */
function globalAt(analysis: Analysis, target: Node): Carrier | undefined {
  const key = keyOf(target);
  const owner = isMember(target) ? unwrap(target.object) : undefined;
  if (key === undefined || owner?.type !== 'Identifier' || bindingOf(owner) || !/^global(This)?$/.test(owner.name))
    return undefined;
  const accesses = (accessesByKey(analysis).get(key) ?? []).filter(use => !asField(use) && !assignmentTo(use));
  const bare = analysis.files.flatMap(file => (file.text.includes(key) ? file.find('Identifier') : []));
  const isRead = (name: Node): boolean => !bindingOf(name) && keyOf(parentOf(name)!) !== key;
  const reads = bare.filter(name => name.name === key && isRead(name));
  return { reads: [...accesses, ...reads], isShared: true };
}

/** `{ key: value }`, where the object is only ever read key by key. */
function propertyAt(analysis: Analysis, property: Node, within: Node[]): Carrier | undefined {
  const [object, key] = [parentOf(property)!, keyOf(property)];
  if (key === undefined || object.type !== 'ObjectExpression' || within.includes(object)) return undefined;
  const hasMethods = descendantsOf(object).some(({ type }) => type === 'ThisExpression');
  const members = followOnward(analysis, object, [...within, object]).ends.map(memberOn);
  if (hasMethods || !members.every(member => member && keyOf(member) !== undefined)) return undefined;
  return { reads: members.flatMap(member => (member && keyOf(member) === key ? member : [])), isShared: true };
}

function carrierOf(analysis: Analysis, node: Node, within: Node[]): Carrier | undefined {
  const [value, user] = [wrapped(node), userOf(node)];
  if (user?.type === 'AwaitExpression') return { reads: [user], isShared: false };
  if (user?.type === 'ExpressionStatement' || (user?.type === 'UnaryExpression' && user.operator === 'void'))
    return { reads: [], isShared: false };
  if (user?.type === 'VariableDeclarator') return variableAt(user.id);
  if (user && valueOf(user) === value) return fieldAt(analysis, user);
  if (user?.type === 'AssignmentExpression' && user.right === value && parentOf(user)?.type === 'ExpressionStatement')
    return asField(user.left) ? fieldAt(analysis, user.left) : (variableAt(user.left) ?? globalAt(analysis, user.left));
  if (user?.type === 'ObjectProperty' && user.value === value) return propertyAt(analysis, user, within);
  if (user?.type === 'ReturnStatement' || user?.type === 'ArrowFunctionExpression') return resultAt(analysis, node);
  const position = user && isInvocation(user) ? user.arguments.findIndex(argument => argument === value) : -1;
  return user && position >= 0 ? parameterAt(analysis, user, position) : linkAt(node);
}

/** `within` are the objects around the value that are being followed already. */
export function followOnward(analysis: Analysis, source: Node, within: Node[] = []): Onward {
  const onward: Onward = { ends: [], carriers: [] };
  const pending = new Set([source]);
  for (const node of pending) {
    const carrier = carrierOf(analysis, node, within);
    if (carrier) onward.carriers.push(carrier);
    else onward.ends.push(node);
    for (const read of carrier?.reads ?? []) pending.add(read);
  }
  return onward;
}
