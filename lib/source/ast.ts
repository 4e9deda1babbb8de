import type * as t from '@babel/types';
import { lastAtOrBefore } from '../collections';
import VISITOR_KEYS from './child-keys.json';

export type Node = t.Node;
export type Member = t.MemberExpression | t.OptionalMemberExpression;
export type Call = t.CallExpression | t.OptionalCallExpression;
export type Invocation = Call | t.NewExpression;
export type Keyed = t.ObjectProperty | t.ObjectMethod | t.TSPropertySignature | t.TSMethodSignature;
type Wrapper =
  | t.ParenthesizedExpression
  | t.TSAsExpression
  | t.TSSatisfiesExpression
  | t.TSNonNullExpression
  | t.TSTypeAssertion
  | t.TSInstantiationExpression;

export const FUNCTION_TYPES = [
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
] as const;
export const INVOCATION_TYPES = ['CallExpression', 'OptionalCallExpression', 'NewExpression'] as const;
/** A copy of the table in @babel/types, which takes a tenth of a small run to load. A test holds the two together. */
const CHILD_KEYS = new Map<string, string[]>(Object.entries(VISITOR_KEYS));
const FUNCTIONS = new Set<string>(FUNCTION_TYPES);
const HOLDS_STATEMENTS = new Set(
  [...CHILD_KEYS.keys()].filter(type => /(?<!Expression|Return)Statement$|^(SwitchCase|CatchClause)$/.test(type)),
);

export const startOf = (node: Node | t.Comment): number => node.start ?? 0;
export const endOf = (node: Node | t.Comment): number => node.end ?? 0;
/** In the order of the text, and a node before those inside it. */
export const byPosition = (a: Node, b: Node): number => startOf(a) - startOf(b) || endOf(b) - endOf(a);

/** How many of the items start before the offset. They have to be in the order of the text. */
export const countBefore = (items: (Node | t.Comment)[], offset: number): number =>
  items[0] && startOf(items[0]) < offset ? lastAtOrBefore(items, startOf, offset - 1) + 1 : 0;

/** Those of such items that start in the range, which may be the very list. */
export function within<Item extends Node | t.Comment>(items: Item[], start: number, end: number): Item[] {
  if (items.length === 0 || (startOf(items[0]!) >= start && startOf(items.at(-1)!) < end)) return items;
  return items.slice(countBefore(items, start), countBefore(items, end));
}

/** What a node is given when its file is parsed. */
export interface Indexed {
  parent?: Node;
  /** No other node has the same. */
  serial?: number;
  fixedKey?: string;
}

export const parentOf = (node: Node): Node | undefined => (node as Indexed).parent;
export const serialOf = (node: Node): number => (node as Indexed).serial!;
export const childKeysOf = (type: string): string[] => CHILD_KEYS.get(type) ?? [];

/** Asked of nearly every node, and comparing is quicker than a look-up. */
export function isWrapper(node?: Node): node is Wrapper {
  switch (node?.type) {
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return true;
    default:
      return false;
  }
}

export const isFunction = (node?: Node | null): node is t.Function => !!node && FUNCTIONS.has(node.type);
export const isClass = (node?: Node): node is t.Class =>
  node?.type === 'ClassDeclaration' || node?.type === 'ClassExpression';
export const isMember = (node?: Node): node is Member =>
  node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
export const isCall = (node?: Node): node is Call =>
  node?.type === 'CallExpression' || node?.type === 'OptionalCallExpression';
export const isBlock = (node?: Node): node is t.BlockStatement | t.Program =>
  node?.type === 'BlockStatement' || node?.type === 'Program';

const DATA_LITERALS = new Set([
  'StringLiteral',
  'NumericLiteral',
  'TemplateLiteral',
  'ObjectExpression',
  'ArrayExpression',
]);
export const isPrimitiveLiteral = ({ type }: Node): boolean =>
  type === 'StringLiteral' || type === 'TemplateLiteral' || type === 'NumericLiteral' || type === 'BooleanLiteral';
export const mayBeFunction = (node: Node): boolean => !DATA_LITERALS.has(node.type);

/** The expression inside parentheses and casts. */
export function unwrap(node: Node): Node {
  return isWrapper(node) ? unwrap(node.expression) : node;
}

/** Like `unwrap`, and also through `await`. */
export function unwrapAwait(node: Node): Node {
  const inner = unwrap(node);
  return inner.type === 'AwaitExpression' ? unwrapAwait(inner.argument) : inner;
}

/** The node with the parentheses and casts around it. */
export function wrapped(node: Node): Node {
  const parent = parentOf(node);
  return isWrapper(parent) && parent.expression === node ? wrapped(parent) : node;
}

/** The node that uses this one's value. */
export const userOf = (node: Node): Node | undefined => parentOf(wrapped(node));

/** Nearest first. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = parentOf(node); parent; parent = parentOf(parent)) ancestors.push(parent);
  return ancestors;
}

export function closest<T extends Node>(node: Node, test: (ancestor: Node) => ancestor is T): T | undefined {
  for (let parent = parentOf(node); parent; parent = parentOf(parent)) if (test(parent)) return parent;
  return undefined;
}

export const enclosingFunction = (node: Node): t.Function | undefined => closest(node, isFunction);

export function contains(outer: Node, inner: Node): boolean {
  for (let node: Node | undefined = inner; node; node = parentOf(node)) if (node === outer) return true;
  return false;
}

/** The child of `outer` that is, or holds, `inner`. */
export function childHolding(outer: Node, inner: Node): Node | undefined {
  let node: Node | undefined = inner;
  while (node && parentOf(node) !== outer) node = parentOf(node);
  return node;
}

/** The nearest statement that stands directly in a block. */
export function statementOf(node: Node): Node {
  const parent = parentOf(node);
  return !parent || isBlock(parent) || parent.type === 'SwitchCase' ? node : statementOf(parent);
}

/** Visits a node and all below it. `enter` returns false to skip what is below. */
export function walk(node: Node, enter: (node: Node) => boolean | void): void {
  if (enter(node) === false) return;
  const keys = childKeysOf(node.type);
  for (let k = 0; k < keys.length; k++) {
    const child = node[keys[k] as keyof Node] as Node | (Node | null)[] | null | undefined;
    if (!child) continue;
    if (!Array.isArray(child)) walk(child, enter);
    else for (let i = 0; i < child.length; i++) if (child[i]) walk(child[i]!, enter);
  }
}

export function descendantsOf(root: Node): Node[] {
  const found: Node[] = [];
  walk(root, node => void found.push(node));
  return found;
}

/** The nodes that are evaluated when `root` is, which leaves out the bodies of functions inside it. */
export const evaluatedIn = (root: Node): Node[] => evaluatedInAll([root]);

export function evaluatedInAll(roots: readonly Node[]): Node[] {
  const found: Node[] = [];
  const enter = (node: Node): boolean => !isFunction(node) && found.push(node) > 0;
  for (const root of roots) walk(root, enter);
  return found;
}

export function returnedBy(fn: t.Function): Node[] {
  if (fn.body.type !== 'BlockStatement') return [fn.body];
  const returned: Node[] = [];
  walk(fn.body, node => {
    if (node.type === 'ReturnStatement' && node.argument) returned.push(node.argument);
    // No expression holds a statement, except in a function of its own.
    return HOLDS_STATEMENTS.has(node.type);
  });
  return returned;
}

/** The text of a string or of a template without holes. */
export function literalText(node?: Node | null): string | undefined {
  const inner = node && unwrap(node);
  if (inner?.type === 'StringLiteral') return inner.value;
  if (inner?.type !== 'TemplateLiteral' || inner.expressions.length > 0) return undefined;
  return inner.quasis[0]?.value.cooked ?? undefined;
}

/** The property that a member expression reads or that an object, class or type member declares, if it is fixed. */
export const keyOf = (node: Node): string | undefined => (node as Indexed).fixedKey;

export const nameOf = (node: t.Identifier | t.StringLiteral): string =>
  node.type === 'Identifier' ? node.name : node.value;

export function propertyNamed(object: Node | undefined, key: string): t.ObjectProperty | undefined {
  if (object?.type !== 'ObjectExpression') return undefined;
  return object.properties.findLast(
    (property): property is t.ObjectProperty => property.type === 'ObjectProperty' && keyOf(property) === key,
  );
}

/** The `receiver.method` part of a call. */
export function calledMember(call: Node): Member | undefined {
  const callee = isCall(call) ? unwrap(call.callee) : undefined;
  return isMember(callee) ? callee : undefined;
}

export function methodName(call: Node): string | undefined {
  const member = calledMember(call);
  return member && keyOf(member);
}

/** The member expression that reads from this node. */
export function memberOn(node: Node): Member | undefined {
  const user = userOf(node);
  return isMember(user) && user.object === wrapped(node) ? user : undefined;
}

/** The call that calls this node. */
export function callOf(node: Node): Call | undefined {
  const user = userOf(node);
  return isCall(user) && user.callee === wrapped(node) ? user : undefined;
}

/** `node.name(...)`, if that is how the node is used. */
export function methodCallOn(node: Node, name: string): Call | undefined {
  const member = memberOn(node);
  return member && keyOf(member) === name ? callOf(member) : undefined;
}

/** The assignment that has this node as its target. */
export function assignmentTo(node: Node): t.AssignmentExpression | undefined {
  const user = userOf(node);
  return user?.type === 'AssignmentExpression' && user.left === wrapped(node) ? user : undefined;
}

/** What an assignment, `++` or `delete` changes. */
export function changedBy(node: Node): Node | undefined {
  if (node.type === 'AssignmentExpression') return unwrap(node.left);
  const changes = node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete');
  return changes ? unwrap(node.argument) : undefined;
}

/** `a` in `a.b.c`. */
export function rootOf(node: Node): Node {
  const inner = unwrap(node);
  return isMember(inner) ? rootOf(inner.object) : inner;
}

/** A name or a chain of properties, which can be written twice without running anything twice. */
export const isReference = (node: Node): boolean => ['Identifier', 'ThisExpression'].includes(rootOf(node).type);

export const isEquality = (node?: Node): node is t.BinaryExpression =>
  node?.type === 'BinaryExpression' && /^[=!]==?$/.test(node.operator);

/** What this node is compared with, by `===` and its kin or as a `case`. */
export function comparedWith(node: Node): Node | undefined {
  const user = userOf(node);
  if (isEquality(user)) return unwrap(user.left === wrapped(node) ? user.right : user.left);
  const owner = user?.type === 'SwitchCase' ? parentOf(user) : undefined;
  return owner?.type === 'SwitchStatement' ? unwrap(owner.discriminant) : undefined;
}

export function annotationOf(node: Node): t.TSType | undefined {
  const annotation = isFunction(node) ? node.returnType : 'typeAnnotation' in node ? node.typeAnnotation : undefined;
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined;
}

/** Whether control never runs off the end of this statement. */
export function alwaysLeaves(statement?: Node | null): boolean {
  if (statement?.type === 'BlockStatement') return alwaysLeaves(statement.body.at(-1));
  if (statement?.type === 'IfStatement') return alwaysLeaves(statement.consequent) && alwaysLeaves(statement.alternate);
  return statement?.type === 'ReturnStatement' || statement?.type === 'ThrowStatement';
}

/** The parameters that take arguments, so not TypeScript's `this`. */
export function parametersOf({ params }: t.Function): readonly Node[] {
  return params[0]?.type === 'Identifier' && params[0].name === 'this' ? params.slice(1) : params;
}
