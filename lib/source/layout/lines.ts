import { lastAtOrBefore } from '../../collections';
import { startOf } from '../ast';
import { moveComment, moveNode } from '../read-tree';
import { SyntaxTree } from '../syntax-tree';
import type { Group } from './groups';
import { columnsOf } from './layout';

/** A piece of the text. Splitting lines leaves every offset as it was, so the tree stays good. */
export interface Line {
  indent: string;
  prefix: string;
  start: number;
  end: number;
  suffix: string;
  /** Whether it is ours to break. */
  isOpen: boolean;
}

export class Lines {
  private readonly done: Line[] = [];
  /** The last line first, so that splitting the current one moves few others. */
  private readonly pending: Line[] = [];
  /** The offsets of closing parentheses that are left out. */
  private readonly dropped = new Set<number>();

  constructor(
    private readonly file: SyntaxTree,
    private readonly unit: string,
    private readonly tabWidth: number,
    /** For each line of the file. */
    isOpen: boolean[],
  ) {
    let offset = 0;
    file.text.split('\n').forEach((text, i) => {
      const indent = text.slice(0, text.search(/[^ \t]|$/));
      const start = offset + indent.length;
      const end = offset + text.length;
      this.pending.push({ indent, prefix: '', start, end, suffix: '', isOpen: isOpen[i]! });
      offset = end + 1;
    });
    this.pending.reverse();
  }

  /** The open lines from the top, with those that are split off meanwhile. */
  *[Symbol.iterator](): Generator<Line> {
    for (let line = this.pending.at(-1); line; line = this.pending.at(-1)) {
      if (line.isOpen) yield line;
      this.done.push(this.pending.pop()!);
    }
  }

  /** The width of the line up to an offset, or of all its code. A comment at its end does not count. */
  columnsOf(line: Line, offset = line.end): number {
    const comment = this.file.commentsBetween(line.start, offset).find(({ type }) => type === 'CommentLine');
    const code = this.slice(line.start, comment ? startOf(comment) : offset).trimEnd();
    return columnsOf(line.indent + line.prefix + code + (offset === line.end ? line.suffix : ''), this.tabWidth);
  }

  /** Puts the parts of a group that begins on `line` on lines of their own. */
  open(line: Line, { breaks, end, close, isFlush, comma = '', lead = '', parentheses }: Group): void {
    // What a branch of a conditional holds lines up with the branch, not with its `?` or `:`.
    const hang = /^[?:] /.test(this.file.text.slice(line.start, line.start + 2)) ? this.unit.slice(0, 2) : '';
    const outer = line.indent + hang;
    const inner = isFlush ? outer : outer + this.unit;
    const below = this.pending.slice(this.indexAt(end - 1), this.indexAt(line.start));
    for (const each of isFlush ? [] : below) {
      if (each.start < each.end && !this.file.isVerbatim(this.file.lineStart(each.start)))
        Object.assign(each, { indent: this.unit + each.indent, isOpen: true });
    }
    const [first] = breaks.map(offset => this.split(offset, inner));
    if (first) first.prefix = lead;
    const last = this.pending[this.indexAt(end - 1)]!;
    const closing = close === undefined ? undefined : this.split(close, outer);
    if (closing && last.end === end) last.suffix = comma;
    if (closing && parentheses === 'added') [line.suffix, closing.prefix] = [' (', ')'];
    if (first && parentheses === 'dropped') {
      first.start++;
      this.dropped.add(end - 1);
    }
  }

  private split(offset: number, indent: string): Line | undefined {
    const index = this.indexAt(offset);
    const line = this.pending[index]!;
    if (line.start === offset) return undefined;
    const rest = { indent, prefix: '', start: offset, end: line.end, suffix: line.suffix, isOpen: true };
    Object.assign(line, { end: line.start + this.file.text.slice(line.start, offset).trimEnd().length, suffix: '' });
    this.pending.splice(index, 0, rest);
    return rest;
  }

  private indexAt(offset: number): number {
    const above = lastAtOrBefore(this.pending, ({ start }) => -start, -offset - 1);
    return this.pending[above]!.start > offset ? Math.min(above + 1, this.pending.length - 1) : above;
  }

  private slice(start: number, end: number): string {
    const text = this.file.text.slice(start, end);
    if (this.dropped.size === 0) return text;
    return text.replace(/\)/g, (token, i: number) => (this.dropped.has(start + i) ? '' : token));
  }

  /** Takes over the nodes of the file. Spaces and commas only move them, and any other token calls for the parser. */
  toTree(): SyntaxTree {
    const { file, done: all } = this;
    const text = all.map(line => line.indent + line.prefix + this.slice(line.start, line.end) + line.suffix).join('\n');
    const hasNewTokens =
      this.dropped.size > 0 || all.some(({ prefix, suffix }) => prefix || (suffix && suffix !== ','));
    if (hasNewTokens || text === file.text || file.find('JSXText').length > 0) return file.edited(text);

    const shifts = new Int32Array(file.text.length + 1);
    let offset = 0;
    for (const [i, { indent, start, end, suffix }] of all.entries()) {
      shifts.fill(offset + indent.length - start, start, all[i + 1]?.start);
      offset += indent.length + end - start + suffix.length + 1;
    }
    const tree = file.release();
    for (const nodes of tree.byType.values()) for (const node of nodes) moveNode(node, shifts);
    for (const comment of tree.comments) moveComment(comment, shifts, text);
    Object.assign(tree.program, { start: 0, end: text.length });
    return new SyntaxTree(file.path, text, tree);
  }
}
