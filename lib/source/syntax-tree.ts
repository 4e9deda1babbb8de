import type * as t from '@babel/types';
import { NONE, lastAtOrBefore } from '../collections';
import { callOf, countBefore, endOf, startOf, type Call, type Member, type Node } from './ast';
import { KeyIndex, type Keys } from './key-index';
import { isTypeScript } from './parse';
import { readTree, type Tree } from './read-tree';
import { rereadTree } from './reread-tree';

type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;

const PROPERTY_TYPES = ['ObjectProperty', 'ObjectMethod', 'ClassProperty', 'ClassMethod'] as const;

type Property = NodeOf<(typeof PROPERTY_TYPES)[number]>;

/** Each is made when it is first asked for. */
interface Lists {
  calls?: Call[];
  members?: Member[];
  memberIndex?: KeyIndex<Member>;
  propertyIndex?: KeyIndex<Property>;
  verbatimLines?: Set<number>;
}

/** A text with its nodes and comments. */
export class SyntaxTree {
  readonly isTypeScript: boolean;
  private cached?: Tree;
  private lists: Lists = {};
  /** As far down as a line has been asked for. */
  private readonly lineStarts = [0];

  /** Without a `tree`, the text is parsed when it is first looked into. That throws a SourceError if it is no code. */
  constructor(
    readonly path: string,
    readonly text: string,
    tree?: Tree,
  ) {
    this.isTypeScript = isTypeScript(path);
    this.cached = tree;
  }

  protected get tree(): Tree {
    return (this.cached ??= this.read());
  }

  protected read(): Tree {
    return readTree(this.path, this.text);
  }

  /** Gives up the nodes to a later version of the text. If this one is looked into again, it is parsed again. */
  release(): Tree {
    const { tree } = this;
    this.cached = undefined;
    this.lists = {};
    return tree;
  }

  /** The version with this text, which takes over the nodes that are the same. Throws a SourceError. */
  edited(text: string): SyntaxTree {
    return text === this.text
      ? this
      : new SyntaxTree(this.path, text, rereadTree(this.path, text, this.text, this.release()));
  }

  get program(): t.Program {
    return this.tree.program;
  }

  get comments(): t.Comment[] {
    return this.tree.comments;
  }

  /** Every node of these types, decorators' arguments included. The array is shared, so leave it as it is. */
  find<Type extends Node['type']>(...types: readonly Type[]): NodeOf<Type>[] {
    const { byType } = this.tree;
    let found: Node[] = NONE;
    for (const type of types) {
      const nodes = byType.get(type);
      if (nodes) found = found === NONE ? nodes : found.concat(nodes);
    }
    return found as NodeOf<Type>[];
  }

  get calls(): Call[] {
    return (this.lists.calls ??= this.find('CallExpression', 'OptionalCallExpression'));
  }

  get members(): Member[] {
    return (this.lists.members ??= this.find('MemberExpression', 'OptionalMemberExpression'));
  }

  private get memberIndex(): KeyIndex<Member> {
    return (this.lists.memberIndex ??= new KeyIndex(this.members));
  }

  /** This and the lists below may be shared, as with `find`. */
  membersNamed(keys: Keys): Member[] {
    return this.memberIndex.named(keys);
  }

  get computedMembers(): Member[] {
    return this.memberIndex.computed;
  }

  /** What objects, patterns and classes declare. */
  propertiesNamed(keys: Keys): Property[] {
    return (this.lists.propertyIndex ??= new KeyIndex(this.find(...PROPERTY_TYPES))).named(keys);
  }

  /** The `key: value` among them. */
  fieldsNamed(keys: Keys): t.ObjectProperty[] {
    return this.propertiesNamed(keys).filter(property => property.type === 'ObjectProperty');
  }

  get superCalls(): t.CallExpression[] {
    return this.find('Super')
      .map(callOf)
      .filter(call => call?.type === 'CallExpression');
  }

  methodCallsNamed(keys: Keys): Call[] {
    const members = this.membersNamed(keys);
    return members.length === 0 ? NONE : members.map(callOf).filter(call => call !== undefined);
  }

  textOf(node: Node | t.Comment): string {
    return this.text.slice(startOf(node), endOf(node));
  }

  commentsBetween(start: number, end: number): t.Comment[] {
    return this.comments.slice(countBefore(this.comments, start), countBefore(this.comments, end));
  }

  /** The comments on their own lines directly above a node that starts a line, top first. */
  commentsAbove(node: Node): t.Comment[] {
    const above: t.Comment[] = [];
    let edge = startOf(node);
    for (let i = countBefore(this.comments, edge) - 1; i >= 0; i--) {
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

  /** The first line is 1. */
  lineAt(offset: number): number {
    const { lineStarts } = this;
    for (let end = this.lineEnd(lineStarts.at(-1)!); end < offset; end = this.lineEnd(end + 1))
      lineStarts.push(end + 1);
    return lastAtOrBefore(lineStarts, start => start, offset) + 1;
  }

  spansLines(node: Node): boolean {
    return this.lineEnd(startOf(node)) < endOf(node);
  }

  /** Whether the line begins inside a string or template, where its indentation is content. */
  isVerbatim(lineStart: number): boolean {
    this.lists.verbatimLines ??= new Set(
      this.find('TemplateElement', 'StringLiteral')
        .filter(node => this.spansLines(node))
        .flatMap(node => [...this.textOf(node).matchAll(/\n/g)].map(({ index }) => startOf(node) + index + 1)),
    );
    return this.lists.verbatimLines.has(lineStart);
  }

  /** The offsets of the lines of code that begin in the range, and with this indentation or more. */
  linesIndentedBy(indent: string, start: number, end: number): number[] {
    const { text } = this;
    const lines: number[] = [];
    for (let line = text.indexOf('\n', start - 1) + 1; line > 0 && line < end; line = text.indexOf('\n', line) + 1)
      if (text[line] !== '\n' && !this.isVerbatim(line) && text.startsWith(indent, line)) lines.push(line);
    return lines;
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
    let offset = startOf(node) - 1;
    while (this.text[offset] === ' ' || this.text[offset] === '\t') offset--;
    return offset < 0 || this.text[offset] === '\n';
  }

  /** The indentation of the line on which the node starts. */
  indentOf(node: Node | t.Comment): string {
    const start = this.lineStart(startOf(node));
    let end = start;
    while (end < startOf(node) && (this.text[end] === ' ' || this.text[end] === '\t')) end++;
    return this.text.slice(start, end);
  }
}
