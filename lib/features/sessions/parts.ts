// What a value is computed from, written from, or holds.
import { getOrCreate } from '../../collections';
import { isHolder, type Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { isInvocation } from '../../mcp/reach';
import { calledMember, isFunction, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';

const COMPARES = /^([<>]=?|[=!]==?|in|instanceof)$/;

/** The values that a call or an operator computes its own from. A truth value says nothing of which session it is. */
export function operandsOf(node: Node): Node[] {
  if (node.type === 'TemplateLiteral') return node.expressions;
  if (node.type === 'BinaryExpression') return COMPARES.test(node.operator) ? [] : [node.left, node.right];
  if (node.type === 'UnaryExpression') return /^[-+~]$/.test(node.operator) ? [node.argument] : [];
  if (!isInvocation(node)) return [];
  const receiver = calledMember(node)?.object;
  return (receiver ? [receiver, ...node.arguments] : node.arguments).filter(operand => !isFunction(operand));
}

/** What a literal, or a constant that holds one, is written from. */
export function partsOf(node: Node): Node[] {
  const inner = definitionOf(node);
  if (inner.type === 'ObjectExpression')
    return inner.properties.map(one => (one.type === 'ObjectProperty' ? one.value : one));
  if (inner.type === 'ArrayExpression') return inner.elements.filter(element => element !== null);
  return inner.type === 'SpreadElement' ? [inner.argument] : [];
}

const contents = fact(() => new Map<Value, Value[]>());

/** What an object, list or map holds under any key. */
export function contentsOf(analysis: Analysis, value: Value): Value[] {
  if (!isHolder(value) || /^(module|class|function)$/.test(value.kind)) return [];
  return getOrCreate(contents(analysis), value, () => analysis.flow.propertyOf([value], undefined));
}
