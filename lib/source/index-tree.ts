import type * as t from '@babel/types';
import { childKeysOf, literalText, type Indexed, type Node } from './ast';
import type { Name } from './bindings';
import { compacted } from './compact-node';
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

/** Gives each node what `Indexed` lists, and files it under its type. Nodes below `program` may be replaced. */
export function indexTree(program: t.Program): Index {
  const kinds = new Map<string, Kind>();
  const names: Name[] = [];

  function visit(parsed: Node & Indexed, parent: Node | undefined, depth: number, isKey: boolean): Node {
    const { type } = parsed;
    if (depth > MAX_NESTING)
      throw new SourceError(`it is nested more than ${MAX_NESTING} levels deep`, parsed.loc?.start.line);
    const { nodes, childKeys, keyAt } = kinds.get(type) ?? addKind(kinds, type);
    // A node that an earlier version had stays, since bindings refer to it.
    const node = parsed.serial === undefined ? compacted(parsed, serials++) : parsed;
    node.parent = parent;
    nodes.push(node);
    if (!isKey && (type === 'Identifier' || type === 'JSXIdentifier')) names.push(node as Name);
    const children = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
    for (let i = 0; i < childKeys.length; i++) {
      const key = childKeys[i]!;
      const child = children[key];
      if (!child) continue;
      if (Array.isArray(child)) {
        for (let j = 0; j < child.length; j++) if (child[j]) child[j] = visit(child[j]!, node, depth + 1, false);
      } else if (key === keyAt) {
        const isComputed = (node as { computed?: boolean }).computed === true;
        node.fixedKey = fixedKeyOf(child, isComputed);
        children[key] = visit(child, node, depth + 1, !isComputed);
      } else children[key] = visit(child, node, depth + 1, false);
    }
    return node;
  }
  visit(program, undefined, 1, false);
  const byType = new Map<string, Node[]>();
  kinds.forEach(({ nodes }, type) => byType.set(type, nodes));
  return { byType, names };
}
