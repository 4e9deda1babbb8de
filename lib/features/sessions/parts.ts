// What a value is computed from, written from, or holds.
import { closure, getOrCreate } from '../../collections';
import { isHolder, type Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { GIVES_PRIMITIVE } from '../../mcp/pure';
import { isInvocation } from '../../mcp/reach';
import {
  annotationOf,
  calledMember,
  isCall,
  isFunction,
  keyOf,
  methodName,
  unwrapAwait,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';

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

const PRIMITIVE_GLOBALS =
  /^(String|Number|Boolean|parse(Int|Float)|JSON\.stringify|Math\.\w+|(en|de)codeURI\w*|atob|btoa)$/;

export function isPrimitive({ flow }: Analysis, node: Node): boolean {
  const inner = unwrapAwait(definitionOf(node));
  if (isCall(inner) && flow.functionsOf(inner.callee).length === 0) {
    const callee = flow.importOf(inner.callee);
    if (callee && /^(node:)?path$/.test(callee.module)) return !callee.name.endsWith('parse');
    return GIVES_PRIMITIVE.has(methodName(inner) ?? '') || PRIMITIVE_GLOBALS.test(flow.globalName(inner.callee) ?? '');
  }
  const declared = bindingOf(node)?.identifier;
  if (declared && /^TS(String|Number|Boolean)Keyword$/.test(annotationOf(declared)?.type ?? '')) return true;
  const values = flow.knownValuesOf(node).filter(({ kind }) => kind !== 'nothing');
  return keyOf(inner) === 'length' || (values.length > 0 && values.every(({ kind }) => kind === 'text'));
}

const contents = fact(() => new Map<Value, Value[]>());

/** What an object, list or map holds under any key. */
export function contentsOf(analysis: Analysis, value: Value): Value[] {
  if (!isHolder(value) || /^(module|class|function)$/.test(value.kind)) return [];
  return getOrCreate(contents(analysis), value, () => analysis.flow.propertyOf([value], undefined));
}

const objectParts = fact(() => new Map<Node, Node[]>());

/** The node and its parts at any depth, short of those that are primitive. */
export const objectPartsOf = (analysis: Analysis, node: Node): Node[] =>
  getOrCreate(objectParts(analysis), node, () =>
    [...closure([node], partsOf)].filter(part => !isPrimitive(analysis, part)),
  );
