import type * as t from '@babel/types';
import { childKeysOf, literalText, type Indexed, type Node } from './ast';
import type { Name } from './bindings';
import { SourceError } from './parse';

/** Far above written code, and far below where recursion over the tree would overflow the stack. */
const MAX_NESTING = 500;

let serials = 0;

interface Kind {
  nodes: Node[];
  childKeys: string[];
  /** The property that may hold the node's key. */
  keyAt?: 'key' | 'property';
}

const MEMBERS = ['MemberExpression', 'OptionalMemberExpression'];

function addKind(kinds: Map<string, Kind>, type: string): Kind {
  const childKeys = childKeysOf(type);
  const keyAt = MEMBERS.includes(type) ? 'property' : childKeys.includes('key') ? 'key' : undefined;
  const kind: Kind = { nodes: [], childKeys, keyAt };
  kinds.set(type, kind);
  return kind;
}

function fixedKeyOf(key: Node, isComputed: boolean): string | undefined {
  if (key.type === 'Identifier') return isComputed ? undefined : key.name;
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  return key.type === 'NumericLiteral' ? String(key.value) : literalText(key);
}

export interface Index {
  byType: Map<string, Node[]>;
  /** The identifiers, in order, short of those that name a property. */
  names: Name[];
}

/** Gives each node what `Indexed` lists, and files it under its type. */
export function indexTree(program: t.Program): Index {
  const kinds = new Map<string, Kind>();
  const names: Name[] = [];

  function visit(node: Node & Indexed, parent: Node | undefined, depth: number, isKey: boolean): void {
    const { type } = node;
    if (depth > MAX_NESTING)
      throw new SourceError(`it is nested more than ${MAX_NESTING} levels deep`, node.loc?.start.line);
    const { nodes, childKeys, keyAt } = kinds.get(type) ?? addKind(kinds, type);
    // Locations are half the size of a tree, and offsets tell the same.
    node.loc = null;
    node.parent = parent;
    node.serial = serials++;
    nodes.push(node);
    if (!isKey && (type === 'Identifier' || type === 'JSXIdentifier')) names.push(node);
    for (let i = 0; i < childKeys.length; i++) {
      const key = childKeys[i]!;
      const child = node[key as keyof Node] as Node | (Node | null)[] | null | undefined;
      if (!child) continue;
      if (Array.isArray(child)) {
        for (let j = 0; j < child.length; j++) if (child[j]) visit(child[j]!, node, depth + 1, false);
      } else if (key === keyAt) {
        const isComputed = (node as { computed?: boolean }).computed === true;
        node.fixedKey = fixedKeyOf(child, isComputed);
        visit(child, node, depth + 1, !isComputed);
      } else visit(child, node, depth + 1, false);
    }
  }
  visit(program, undefined, 1, false);
  const byType = new Map<string, Node[]>();
  for (const [type, { nodes }] of kinds) byType.set(type, nodes);
  return { byType, names };
}
