import type * as t from '@babel/types';
import { getOrCreate } from '../collections';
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

function kindOf(type: string): Kind {
  const childKeys = childKeysOf(type);
  const keyAt = /^(Optional)?MemberExpression$/.test(type) ? 'property' : childKeys.includes('key') ? 'key' : undefined;
  return { nodes: [], childKeys, keyAt };
}

function fixedKeyOf(node: Node, key: Node): string | undefined {
  if (key.type === 'Identifier') return (node as { computed?: boolean }).computed ? undefined : key.name;
  if (key.type === 'PrivateName') return `#${key.id.name}`;
  return key.type === 'NumericLiteral' ? String(key.value) : literalText(key);
}

/** Gives each node what `Indexed` lists, and files it under its type. `names` are the identifiers, in order. */
export function indexTree(program: t.Program): { byType: Map<string, Node[]>; names: Name[] } {
  const kinds = new Map<string, Kind>();
  const names: Name[] = [];
  let [sharedLine, sharedLoc] = [0, program.loc];

  function visit(node: Node & Indexed, parent: Node | undefined, depth: number): void {
    const { type, loc } = node;
    const { line } = loc!.start;
    if (depth > MAX_NESTING) throw new SourceError(`it is nested more than ${MAX_NESTING} levels deep`, line);
    // Locations are half the size of a tree, and only their lines are used. The nodes within a line share one.
    if (line === loc!.end.line) {
      if (line === sharedLine) node.loc = sharedLoc;
      else [sharedLine, sharedLoc] = [line, loc];
    }
    const { nodes, childKeys, keyAt } = kinds.get(type) ?? getOrCreate(kinds, type, () => kindOf(type));
    node.parent = parent;
    node.serial = serials++;
    if (keyAt) node.fixedKey = fixedKeyOf(node, node[keyAt as keyof Node] as unknown as Node);
    nodes.push(node);
    if (type === 'Identifier' || type === 'JSXIdentifier') names.push(node);
    for (const key of childKeys) {
      const child = node[key as keyof Node] as Node | (Node | null)[] | null | undefined;
      if (!child) continue;
      if (!Array.isArray(child)) visit(child, node, depth + 1);
      else for (const item of child) if (item) visit(item, node, depth + 1);
    }
  }
  visit(program, undefined, 1);
  return { byType: new Map([...kinds].map(([type, { nodes }]) => [type, nodes])), names };
}
