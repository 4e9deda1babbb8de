// Follows one value forwards, to show that nothing is done with it but what is found.
import { isInTest, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import {
  assignmentTo,
  callOf,
  closest,
  enclosingFunction,
  isClass,
  isFunction,
  keyOf,
  memberOn,
  parametersOf,
  parentOf,
  returnedBy,
  userOf,
  wrapped,
  type Node,
} from '../../source/ast';
import { bindingOf, isExported, readsOf } from '../../source/bindings';
import { callsOf } from './callers';
import { asField, ClassMembers, extendedClasses, valueOf } from './class-members';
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

function carrierOf(analysis: Analysis, node: Node): Carrier | undefined {
  const [value, user] = [wrapped(node), userOf(node)];
  if (user?.type === 'AwaitExpression') return { reads: [user], isShared: false };
  if (user?.type === 'ExpressionStatement' || (user?.type === 'UnaryExpression' && user.operator === 'void'))
    return { reads: [], isShared: false };
  if (user?.type === 'VariableDeclarator') return variableAt(user.id);
  if (user && valueOf(user) === value) return fieldAt(analysis, user);
  if (user?.type === 'AssignmentExpression' && user.right === value && parentOf(user)?.type === 'ExpressionStatement')
    return asField(user.left) ? fieldAt(analysis, user.left) : variableAt(user.left);
  if (user?.type === 'ReturnStatement' || user?.type === 'ArrowFunctionExpression') return resultAt(analysis, node);
  const position = user && isInvocation(user) ? user.arguments.findIndex(argument => argument === value) : -1;
  return user && position >= 0 ? parameterAt(analysis, user, position) : linkAt(node);
}

export function followOnward(analysis: Analysis, source: Node): Onward {
  const onward: Onward = { ends: [], carriers: [] };
  const pending = new Set([source]);
  for (const node of pending) {
    const carrier = carrierOf(analysis, node);
    if (carrier) onward.carriers.push(carrier);
    else onward.ends.push(node);
    for (const read of carrier?.reads ?? []) pending.add(read);
  }
  return onward;
}
