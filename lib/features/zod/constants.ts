// The values that an expression is sure to have, where the source alone says so. The flow follows no numbers.
import type * as t from '@babel/types';
import { closure, getOrCreate } from '../../collections';
import { isDeclared } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import { isFunction, isMember, keyOf, literalText, nameOf, parentOf, propertyNamed, returnedBy, type Node } from '../../source/ast';
import { bindingOf, definitionOf, initializerOf, isExported, type Binding } from '../../source/bindings';
import { importListsOf } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';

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
const filesByPath = fact(({ files }) => new Map(files.map(file => [file.path, file])));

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
  return source.body.type === 'BlockStatement' || source.async ? undefined : constantsOf(analysis, returnedBy(source)[0]);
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
      const number = GLOBAL_NUMBERS.get(flow.globalName(node) ?? '');
      return number === undefined ? undefined : [number];
    }
  }
}

/** Follows constants, imports, and members of object literals and enums to where a value is written out. */
export function sourceOf(analysis: Analysis, expression: Node, seen = new Set<Node>()): Node {
  const node = definitionOf(expression);
  const next = isMember(node) ? memberSource(analysis, node, node.object, seen) : initializerOf(named(analysis, node));
  return next && !seen.has(next) ? sourceOf(analysis, next, seen.add(next)) : node;
}

function memberSource(analysis: Analysis, member: Node, object: Node, seen: Set<Node>): Node | undefined {
  const key = keyOf(member) ?? '';
  const enumMember = enumMembersOf(analysis, object)?.find(({ id }) => id.type === 'Identifier' && id.name === key);
  if (enumMember) return enumMember.initializer ?? undefined;
  const literal = sourceOf(analysis, object, seen);
  const isAlone = analysis.flow.knownValuesOf(object).filter(value => !isDeclared(value)).length === 1;
  if (literal.type !== 'ObjectExpression' || !isAlone || changedKeys(analysis).has(key)) return undefined;
  const property = propertyNamed(literal, key);
  const later = property ? literal.properties.slice(literal.properties.indexOf(property)) : [];
  return later.every(each => keyOf(each) !== undefined) ? property?.value : undefined;
}

const changedKeys = fact(
  ({ files }) => new Set(files.flatMap(file => file.find('AssignmentExpression').map(({ left }) => keyOf(left)))),
);

export function enumMembersOf(analysis: Analysis, node: Node): t.TSEnumMember[] | undefined {
  const declaration = bindingOf(named(analysis, node))?.declaration;
  return declaration?.type === 'TSEnumDeclaration' ? declaration.members : undefined;
}

/** The name itself, or for an import the name that the exporting file declares. */
function named(analysis: Analysis, node: Node): Node {
  const binding = bindingOf(node);
  if (binding?.declaration.type !== 'ImportSpecifier') return node;
  const statement = parentOf(binding.declaration);
  const name = nameOf(binding.declaration.imported);
  const modulesOf = (from: Node[]): SourceFile[] =>
    from.flatMap(each => {
      const specifier = 'source' in each ? literalText(each.source) : undefined;
      const target = specifier === undefined ? undefined : analysis.project.resolve(fileOf(each).path, specifier);
      return (target && 'path' in target && filesByPath(analysis).get(target.path)) || [];
    });
  const reExports = (file: SourceFile): Node[] => [
    ...file.find('ExportAllDeclaration'),
    ...importListsOf(file)
      .filter(({ form, names }) => form === 'export' && names.some(each => each.imported === name))
      .map(list => list.statement),
  ];
  const isTop = (each: Binding): boolean => each.scope.type === 'Program' && isExported(each);
  const files = closure(modulesOf(statement ? [statement] : []), file => modulesOf(reExports(file)));
  const [declared, other] = [...files].flatMap(file => file.bindingsNamed(name).filter(isTop));
  return declared && !other ? declared.identifier : node;
}
