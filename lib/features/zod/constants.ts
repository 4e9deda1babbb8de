// The values that an expression is sure to have, where the source alone says so.
import { getOrCreate } from '../../collections';
import type { Value } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { isZod } from '../../mcp/flow/values';
import { isCall, isFunction, isMember, keyOf, literalText, type Node } from '../../source/ast';
import { sourceOf } from './sources';

/** A string whose text is not known. */
export const ANY_TEXT = Symbol('any text');

export type Constant = string | number | boolean | null | undefined | typeof ANY_TEXT | Constant[] | ConstantObject;
export type ConstantObject = Map<string, Constant>;

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['**', (a, b) => a ** b],
]);

const GLOBAL_NUMBERS = new Map([
  ['Number.MAX_SAFE_INTEGER', Number.MAX_SAFE_INTEGER],
  ['Number.MIN_SAFE_INTEGER', Number.MIN_SAFE_INTEGER],
]);

const answers = fact(() => new Map<Node, Constant[] | undefined>());

/** All that the expression may come to, or nothing if that cannot be said. */
export function constantsOf(analysis: Analysis, expression: Node | null | undefined): Constant[] | undefined {
  if (!expression) return undefined;
  const node = sourceOf(analysis, expression);
  return getOrCreate(answers(analysis), node, () => {
    // This ends a definition that refers to itself.
    answers(analysis).set(node, undefined);
    const constants = evaluate(analysis, node);
    return constants && [...new Set(constants)];
  });
}

export function constantOf(analysis: Analysis, expression: Node | null | undefined): Constant {
  const constants = constantsOf(analysis, expression);
  return constants?.length === 1 ? constants[0] : undefined;
}

/** What a default stands for: its value, or that which its function returns. */
export function defaultsOf(analysis: Analysis, node: Node): Constant[] | undefined {
  const source = sourceOf(analysis, node);
  if (!isFunction(source)) return constantsOf(analysis, source);
  return source.async ? undefined : constantsOf(analysis, source.body);
}

function evaluate(analysis: Analysis, node: Node): Constant[] | undefined {
  const { flow } = analysis;
  const all = (part: Node): Constant[] | undefined => constantsOf(analysis, part);
  const one = (part: Node | null): Constant => constantOf(analysis, part);
  const either = (a?: Constant[], b?: Constant[]): Constant[] | undefined => a && b && [...a, ...b];
  switch (node.type) {
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return [node.value];
    case 'NullLiteral':
      return [null];
    case 'StringLiteral':
    case 'TemplateLiteral':
      return [literalText(node) ?? ANY_TEXT];
    case 'UnaryExpression': {
      const operand = one(node.argument);
      if (node.operator === '!') return [true, false];
      return node.operator === '-' && typeof operand === 'number' ? [-operand] : undefined;
    }
    case 'BinaryExpression': {
      if (/^[=!]==?$/.test(node.operator)) return [true, false];
      const [a, b, operation] = [one(node.left), one(node.right), ARITHMETIC.get(node.operator)];
      return operation && typeof a === 'number' && typeof b === 'number' ? [operation(a, b)] : undefined;
    }
    case 'ConditionalExpression':
      return either(all(node.consequent), all(node.alternate));
    case 'LogicalExpression': {
      const isKept = (left: Constant): boolean => (node.operator === '||' ? Boolean(left) : (left ?? null) !== null);
      return node.operator === '&&' ? undefined : either(all(node.left)?.filter(isKept), all(node.right));
    }
    case 'ArrayExpression': {
      const items = node.elements.map(one);
      return items.includes(undefined) ? undefined : [items];
    }
    case 'ObjectExpression': {
      const entries = node.properties.flatMap((property): [string, Constant][] => {
        const key = keyOf(property);
        const value: Constant = property.type === 'ObjectProperty' ? one(property.value) : undefined;
        return key === undefined || value === undefined ? [] : [[key, value]];
      });
      return entries.length === node.properties.length ? [new Map(entries)] : undefined;
    }
    default: {
      if (isMember(node) && flow.globalName(node.object) === 'process.env') return [ANY_TEXT, undefined];
      const owner = isMember(node) ? node.object : undefined;
      // `Colour.enum.red`
      if (isMember(owner) && keyOf(owner) === 'enum' && flow.isOnly(owner.object, isStringEnum(flow)))
        return [keyOf(node)];
      const number = GLOBAL_NUMBERS.get(flow.globalName(node) ?? '');
      return number === undefined ? undefined : [number];
    }
  }
}

const isStringEnum =
  (flow: Flow) =>
  (value: Value): boolean =>
    isZod(value, 'schema') && isCall(value.home) && flow.importOf(value.home.callee)?.name === 'enum';
