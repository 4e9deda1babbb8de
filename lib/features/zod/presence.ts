// Whether a shape is always there. `z.object(undefined)` would change which arguments a callback gets.
import { closure } from '../../collections';
import { declaresKey } from '../../flow/graph';
import { NOTHING, isHolder, type Value } from '../../flow/values';
import type { Flow } from '../../mcp/flow/flow';
import { isInvocation } from '../../mcp/reach';
import {
  ancestorsOf,
  contains,
  isFunction,
  isMember,
  keyOf,
  parametersOf,
  parentOf,
  unwrap,
  type Node,
} from '../../source/ast';
import { bindingOf, initializerOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

export function mayBeMissing(flow: Flow, expression: Node, seen = new Set<Node>()): boolean {
  const node = unwrap(expression);
  if (seen.has(node) || isGuarded(node)) return false;
  seen.add(node);
  const follow = (source: Node | undefined): boolean => !source || mayBeMissing(flow, source, seen);
  if (node.type === 'ConditionalExpression') return follow(node.consequent) || follow(node.alternate);
  if (node.type === 'LogicalExpression') return node.operator === '&&' || follow(node.right);
  if (node.type.startsWith('Optional')) return true;

  const binding = bindingOf(node);
  const holder = binding && parentOf(binding.identifier);
  if (holder?.type === 'AssignmentPattern') return false;
  if (initializerOf(node)) return follow(initializerOf(node));
  if (flow.knownValuesOf(node).includes(NOTHING)) return true;
  if (isMember(node)) return someLack(flow, flow.knownValuesOf(node.object), keyOf(node));
  if (holder?.type === 'ObjectProperty') return someLack(flow, flow.knownValuesOf(parentOf(holder)), keyOf(holder));
  if (holder?.type === 'VariableDeclarator') return !holder.init && binding?.kind !== 'const';
  if (!binding || !isFunction(holder)) return false;
  const position = parametersOf(holder).indexOf(binding.identifier);
  const calls = flow.callersOf(holder).filter(isInvocation);
  return calls.some(call => flow.functionsOf(call.callee).includes(holder) && follow(call.arguments[position]));
}

export function someLack(flow: Flow, objects: Value[], key: string | undefined): boolean {
  const has = (object: Value): boolean =>
    [...closure([object], value => (isHolder(value) ? flow.basesOf(value) : []))].some(
      value => isHolder(value) && key !== undefined && declaresKey(value, key),
    );
  return (
    key !== undefined &&
    objects.some(object => object.kind === 'object' && object.node.type === 'ObjectExpression' && !has(object))
  );
}

/** Whether the node is only evaluated after a test that it is set. */
function isGuarded(node: Node): boolean {
  if (node.type !== 'Identifier' && !isMember(node)) return false;
  const proves = (condition: Node): boolean => {
    const test = unwrap(condition);
    if (test.type === 'LogicalExpression' && test.operator === '&&') return proves(test.left) || proves(test.right);
    return [textOf(node), `${textOf(node)} !== undefined`].includes(textOf(test));
  };
  return ancestorsOf(node).some(ancestor => {
    if (ancestor.type === 'IfStatement' || ancestor.type === 'ConditionalExpression')
      return contains(ancestor.consequent, node) && proves(ancestor.test);
    if (ancestor.type !== 'LogicalExpression' || ancestor.operator !== '&&') return false;
    return contains(ancestor.right, node) && proves(ancestor.left);
  });
}
