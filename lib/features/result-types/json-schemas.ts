// Whether a JSON Schema written as a literal passes for JSON with TypeScript. In an array of object literals each one
// gains the keys of the others as `key?: undefined`, at every depth, and `undefined` is not JSON.
import { getOrCreate } from '../../collections';
import { isWrapper, keyOf, parentOf, unwrap, type Node } from '../../source/ast';
import { contextOf } from './contexts';

/** The keys that any of several literals has, and below each the keys of its values. */
type KeyTree = Map<string, KeyTree>;

function addKeys(tree: KeyTree, node: Node | null): KeyTree {
  const literal = node && unwrap(node);
  for (const property of literal?.type === 'ObjectExpression' ? literal.properties : []) {
    if (property.type !== 'ObjectProperty') continue;
    const below = getOrCreate(tree, keyOf(property) ?? '', (): KeyTree => new Map());
    addKeys(below, property.value);
  }
  return tree;
}

const trees = new WeakMap<Node, KeyTree>();

/** The keys that an object literal is given by the literals beside it. */
function keysAround(node: Node): KeyTree | undefined {
  const parent = parentOf(node);
  if (isWrapper(parent)) return keysAround(parent);
  if (parent?.type === 'ObjectProperty') return keysAround(parentOf(parent) ?? parent)?.get(keyOf(parent) ?? '');
  if (parent?.type !== 'ArrayExpression') return undefined;
  if (!trees.has(parent)) trees.set(parent, parent.elements.reduce<KeyTree>(addKeys, new Map()));
  return trees.get(parent);
}

/** Whether the literal gains `undefined` keys. A cast needs only `some` element of each array in it to be free of them. */
export function gainsKeys(node: Node | null, needed: 'some' | 'every'): boolean {
  const literal = node && unwrap(node);
  const isFree = (inner: Node | null): boolean => !gainsKeys(inner, needed);
  if (literal?.type === 'ArrayExpression') return literal.elements.length > 0 && !literal.elements[needed](isFree);
  if (literal?.type !== 'ObjectExpression') return false;
  const values = literal.properties.flatMap(property => (property.type === 'ObjectProperty' ? [property.value] : []));
  return (keysAround(literal)?.size ?? 0) > values.length || !values.every(isFree);
}

/** Whether an array in the literal is readonly. */
export function holdsFrozenArray(node: Node): boolean {
  const literal = unwrap(node);
  if (literal.type === 'ArrayExpression') return contextOf(literal) === 'frozen';
  if (literal.type !== 'ObjectExpression') return false;
  return literal.properties.some(property => property.type === 'ObjectProperty' && holdsFrozenArray(property.value));
}

/** The parts of a literal that are not written out in it: names, calls and what is spread. */
export function holesIn(node: Node | null): Node[] {
  if (!node || /Literal$|^(Unary|Binary)Expression$/.test(unwrap(node).type)) return [];
  const literal = unwrap(node);
  if (literal.type === 'SpreadElement') return [literal];
  if (literal.type === 'ArrayExpression') return literal.elements.flatMap(holesIn);
  if (literal.type === 'ObjectProperty') return holesIn(literal.value);
  return literal.type === 'ObjectExpression' ? literal.properties.flatMap(holesIn) : [node];
}
