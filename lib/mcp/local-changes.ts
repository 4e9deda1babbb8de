import {
  closest,
  contains,
  enclosingFunction,
  evaluatedIn,
  isCall,
  isFunction,
  isMember,
  methodName,
  returnedBy,
  rootOf,
  unwrap,
  userOf,
  type Node,
} from '../source/ast';
import { bindingOf, type Binding } from '../source/bindings';
import { textOf } from '../source/source-file';
import { GIVES_COPY, PURE_METHODS } from './pure';

/** The function whose call the node belongs to. A callback of `map` and its kin runs within that call. */
function activationOf(node: Node): Node | undefined {
  const fn = enclosingFunction(node);
  const taker = fn && userOf(fn);
  return fn && taker && PURE_METHODS.has(methodName(taker) ?? '') ? activationOf(fn) : fn;
}

/** Whether the variable ends with the call of the function that `use` is in. */
export function isLocalTo(binding: Binding, use: Node): boolean {
  const activation = activationOf(use);
  return activation !== undefined && activationOf(binding.identifier) === activation;
}

/** The variables that an assignment to a name or a pattern sets. */
export const variablesSetBy = (target: Node): Binding[] => evaluatedIn(target).flatMap(name => bindingOf(name) ?? []);

/** Whether the object was made by the very call that is now working on it. */
export function isFreshObject(object: Node): boolean {
  const node = unwrap(object);
  if (/^(Object|Array|New)Expression$/.test(node.type)) return true;
  if (isCall(node)) return GIVES_COPY.has(methodName(node) ?? '') || copiesByGlobal(node.callee);
  if (node.type === 'ThisExpression') {
    const method = closest(node, isFunction);
    return method?.type === 'ClassMethod' && method.kind === 'constructor';
  }
  const binding = bindingOf(node);
  if (binding?.kind === 'param') return isFreshTotal(binding);
  const declarator = binding?.declaration;
  if (!binding || declarator?.type !== 'VariableDeclarator' || declarator.id !== binding.identifier) return false;
  const { init } = declarator;
  return (
    !!init && !contains(init, node) && binding.writes.length === 0 && isLocalTo(binding, node) && isFreshObject(init)
  );
}

function copiesByGlobal(callee: Node): boolean {
  const copies = /^(Array\.(from|of)|Object\.(entries|fromEntries|keys|values)|JSON\.parse|structuredClone)$/;
  return !bindingOf(rootOf(callee)) && copies.test(textOf(callee));
}

/** The `total` of `list.reduce((total, item) => { ...; return total; }, {})`. */
function isFreshTotal({ scope, identifier, writes }: Binding): boolean {
  const call = userOf(scope);
  if (!isFunction(scope) || !isCall(call) || methodName(call) !== 'reduce' || writes.length > 0) return false;
  const isTotal = (value: Node): boolean => bindingOf(value)?.identifier === identifier;
  const start = call.arguments[1];
  return scope.params[0] === identifier && !!start && isFreshObject(start) && returnedBy(scope).every(isTotal);
}

/** Whether a change to this variable or property ends with the call that makes it. */
export const isLocalChange = (target: Node): boolean =>
  isMember(target)
    ? isFreshObject(target.object)
    : variablesSetBy(target).length > 0 && variablesSetBy(target).every(each => isLocalTo(each, target));
