// Babel's nodes have room for locations, raw texts and longer lists, and outgrow it when they are indexed. Copies of the
// commonest ones, with just their fields, make a tree a seventh smaller and every search through it quicker.
import type { Indexed, Node } from './ast';

type Compact = Node & Indexed & { binding?: undefined };

/** A copy that has the same children, or the node itself if it is of a rarer kind. Either has room for a parent. */
export function compacted(node: Node, serial: number): Compact {
  const { type, start, end } = node;
  switch (type) {
    case 'Identifier':
      if (node.typeAnnotation || node.optional || node.decorators) break;
      return { type, start, end, parent: undefined, serial, name: node.name, binding: undefined };
    case 'StringLiteral':
      return { type, start, end, parent: undefined, serial, value: node.value };
    case 'MemberExpression': {
      const { object, property, computed } = node;
      return { type, start, end, parent: undefined, serial, object, property, computed, fixedKey: undefined };
    }
    case 'CallExpression': {
      const { callee, typeParameters } = node;
      return { type, start, end, parent: undefined, serial, callee, typeParameters, arguments: node.arguments.slice() };
    }
    case 'ObjectExpression':
      return { type, start, end, parent: undefined, serial, properties: node.properties.slice() };
    case 'ObjectProperty': {
      const { key, value, computed, shorthand, decorators } = node;
      if (decorators) break;
      return { type, start, end, parent: undefined, serial, key, value, computed, shorthand, fixedKey: undefined };
    }
    case 'BlockStatement':
      return { type, start, end, parent: undefined, serial, body: node.body.slice(), directives: node.directives };
  }
  const indexed: Compact = node;
  // Locations are half the size of a tree, and offsets tell the same.
  indexed.loc = null;
  indexed.serial = serial;
  return indexed;
}
