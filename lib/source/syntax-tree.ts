import type * as t from '@babel/types';
import { getOrCreate } from '../collections';
import { endOf, methodName, startOf, type Call, type Member, type Node } from './ast';
import type { Binding } from './bindings';
import { isTypeScript } from './parse';
import { readTree, type Parsed } from './read-tree';

type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;

/** A text with its nodes, comments and bindings. */
export class SyntaxTree {
  readonly isTypeScript: boolean;
  private cached?: Parsed;

  /** Throws a SourceError if the text cannot be read as code. One that is known to parse can wait until it is needed. */
  constructor(
    readonly path: string,
    readonly text: string,
    when: 'now' | 'on demand' = 'now',
  ) {
    this.isTypeScript = isTypeScript(path);
    if (when === 'now') this.cached = readTree(this);
  }

  private get parsed(): Parsed {
    return (this.cached ??= readTree(this));
  }

  get program(): t.Program {
    return this.parsed.program;
  }

  get comments(): t.Comment[] {
    return this.parsed.comments;
  }

  get bindings(): Binding[] {
    return this.parsed.bindings;
  }

  /** Names that are used and not declared. */
  get globals(): Set<string> {
    return this.parsed.globals;
  }

  /** Every node of these types, decorators' arguments included. The array is shared, so leave it as it is. */
  find<Type extends Node['type']>(...types: readonly Type[]): NodeOf<Type>[] {
    const { byType } = this.parsed;
    const ofAll = (): Node[] => ([] as Node[]).concat(...types.map(type => byType.get(type) ?? []));
    return getOrCreate(byType, types.join(), ofAll) as NodeOf<Type>[];
  }

  bindingsNamed(name: string): Binding[] {
    return this.parsed.byName.get(name) ?? [];
  }

  get calls(): Call[] {
    return this.find('CallExpression', 'OptionalCallExpression');
  }

  /** The calls of methods with these names. Shared, as with `find`. */
  callsOf(...methods: string[]): Call[] {
    const isWanted = (call: Call): boolean => methods.includes(methodName(call) ?? '');
    return getOrCreate(this.parsed.byType, `.${methods.join()}()`, () => this.calls.filter(isWanted)) as Call[];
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
