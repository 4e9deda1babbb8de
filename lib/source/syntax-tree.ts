import type * as t from '@babel/types';
import { append, getOrCreate } from '../collections';
import { endOf, startOf, walk, type Call, type Member, type Node } from './ast';
import type { Binding, Name } from './bindings';
import { linkBindings } from './link-bindings';
import { SourceError, asSourceError, isTypeScript, parseSource } from './parse';

/** Far above written code, and far below where recursion over the tree would overflow the stack. */
const MAX_NESTING = 500;

type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;

/** A text with its nodes, comments and bindings. */
export class SyntaxTree {
  readonly program: t.Program;
  readonly comments: t.Comment[];
  readonly bindings: Binding[];
  /** Names that are used and not declared. */
  readonly globals: Set<string>;
  readonly isTypeScript: boolean;
  private readonly byType = new Map<string, Node[]>();
  private readonly byName = new Map<string, Binding[]>();

  /** Throws a SourceError if the text cannot be read as code. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.isTypeScript = isTypeScript(path);
    try {
      const ast = parseSource(path, text);
      this.program = Object.assign(ast.program, { file: this });
      this.comments = ast.comments ?? [];
      const names = this.index();
      ({ bindings: this.bindings, globals: this.globals } = linkBindings(ast.program, names));
    } catch (error) {
      throw asSourceError(error);
    }
    for (const binding of this.bindings) append(this.byName, binding.name, binding);
  }

  /** Gives each node its parent and files it under its type. Returns the identifiers, in order. */
  private index(): Name[] {
    const names: Name[] = [];
    const open: Node[] = [];
    const oneLiners: Node['loc'][] = [];
    const leave = (): void => void open.pop();
    const enter = (node: Node): void => {
      (node as { parent?: Node }).parent = open.at(-1);
      if (open.push(node) > MAX_NESTING) {
        throw new SourceError(`it is nested more than ${MAX_NESTING} levels deep`, node.loc?.start.line);
      }
      // Locations are half the size of a tree, and only their lines are used. The nodes within a line share one.
      const { start, end } = node.loc!;
      if (start.line === end.line) node.loc = oneLiners[start.line] ??= node.loc;
      append(this.byType, node.type, node);
      if (node.type === 'Identifier' || node.type === 'JSXIdentifier') names.push(node);
    };
    walk(this.program, enter, leave);
    return names;
  }

  /** Every node of these types, decorators' arguments included. The array is shared, so leave it as it is. */
  find<Type extends Node['type']>(...types: readonly Type[]): NodeOf<Type>[] {
    const ofAll = (): Node[] => ([] as Node[]).concat(...types.map(type => this.byType.get(type) ?? []));
    return getOrCreate(this.byType, types.join(), ofAll) as NodeOf<Type>[];
  }

  bindingsNamed(name: string): Binding[] {
    return this.byName.get(name) ?? [];
  }

  get calls(): Call[] {
    return this.find('CallExpression', 'OptionalCallExpression');
  }

  get members(): Member[] {
    return this.find('MemberExpression', 'OptionalMemberExpression');
  }

  textOf(node: Node | t.Comment): string {
    return this.text.slice(startOf(node), endOf(node));
  }

  commentsBetween(start: number, end: number): t.Comment[] {
    return this.comments.slice(this.commentsBefore(start), this.commentsBefore(end));
  }

  private commentsBefore(offset: number): number {
    let [low, high] = [0, this.comments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (startOf(this.comments[middle]!) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The comments on their own lines directly above a node that starts a line, top first. */
  commentsAbove(node: Node): t.Comment[] {
    const above: t.Comment[] = [];
    let edge = startOf(node);
    for (let i = this.commentsBefore(edge) - 1; i >= 0; i--) {
      const comment = this.comments[i]!;
      if (!this.startsLine(comment) || !/^[ \t]*\n?[ \t]*$/.test(this.text.slice(endOf(comment), edge))) break;
      above.unshift(comment);
      edge = startOf(comment);
    }
    return above;
  }

  commentsIn(node: Node): t.Comment[] {
    return this.commentsBetween(startOf(node), endOf(node));
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** The offset of the line break, or of the end of the text. */
  lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end === -1 ? this.text.length : end;
  }

  startsLine(node: Node | t.Comment): boolean {
    return this.text.slice(this.lineStart(startOf(node)), startOf(node)).trim() === '';
  }

  /** The indentation of the line on which the node starts. */
  indentOf(node: Node | t.Comment): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(startOf(node)), startOf(node)))?.[0] ?? '';
  }
}
