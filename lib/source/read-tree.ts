import type * as t from '@babel/types';
import { append, groupBy } from '../collections';
import { parentOf, walk, type Node } from './ast';
import type { Binding, Name } from './bindings';
import { linkBindings } from './link-bindings';
import { SourceError, asSourceError, parseSource } from './parse';

/** Far above written code, and far below where recursion over the tree would overflow the stack. */
const MAX_NESTING = 500;

export interface Parsed {
  program: t.Program;
  comments: t.Comment[];
  bindings: Binding[];
  globals: Set<string>;
  byType: Map<string, Node[]>;
  byName: Map<string, Binding[]>;
}

/** Throws a SourceError. The program keeps `file`, for `fileOf`. */
export function readTree(file: { path: string; text: string }): Parsed {
  try {
    const ast = parseSource(file.path, file.text);
    const program = Object.assign(ast.program, { file });
    const { byType, names } = index(program);
    const { bindings, globals } = linkBindings(program, names);
    const byName = groupBy(bindings, ({ name }) => name);
    return { program, comments: ast.comments ?? [], bindings, globals, byType, byName };
  } catch (error) {
    throw asSourceError(error);
  }
}

/** Gives each node its parent and files it under its type. `names` are the identifiers, in order. */
function index(program: t.Program): { byType: Map<string, Node[]>; names: Name[] } {
  const byType = new Map<string, Node[]>();
  const names: Name[] = [];
  const oneLiners: Node['loc'][] = [];
  let parent: Node | undefined;
  let depth = 0;
  const enter = (node: Node): void => {
    (node as { parent?: Node }).parent = parent;
    parent = node;
    const { start, end } = node.loc!;
    if (++depth > MAX_NESTING) throw new SourceError(`it is nested more than ${MAX_NESTING} levels deep`, start.line);
    // Locations are half the size of a tree, and only their lines are used. The nodes within a line share one.
    if (start.line === end.line) node.loc = oneLiners[start.line] ??= node.loc;
    append(byType, node.type, node);
    if (node.type === 'Identifier' || node.type === 'JSXIdentifier') names.push(node);
  };
  walk(program, enter, () => {
    parent = parentOf(parent!);
    depth--;
  });
  return { byType, names };
}
