import type * as t from '@babel/types';
import { endOf, isBlock, parentOf, startOf, type Node } from './ast';
import type { Binding, Name } from './bindings';
import { printString } from './print';
import type { SourceFile } from './source-file';
import { Splices } from './splices';
import type { Style } from './style';

/** Edits one file by text range, so that every byte outside an edit stays. No method drops a comment. */
export class Editor {
  protected readonly splices: Splices;
  protected readonly claimedNames = new Set<string>();
  private gapAbove?: Map<number, number>;

  constructor(readonly file: SourceFile) {
    this.splices = new Splices(file.text);
  }

  get style(): Style {
    return this.file.style;
  }

  get isUntouched(): boolean {
    return this.splices.isEmpty;
  }

  string(value: string): string {
    return printString(value, this.style);
  }

  /** Replaces raw text. The caller takes care of comments in it. */
  overwrite(start: number, end: number, text: string): void {
    if (start === end) this.splices.after(start, text);
    else this.splices.instead(start, end, text);
  }

  /** Comments in the old text that the new text lacks move in front of it. */
  replace(node: Node, text: string): void {
    this.replaceRange(startOf(node), endOf(node), text);
  }

  replaceRange(start: number, end: number, text: string): void {
    const { file } = this;
    const lost = file.commentsBetween(start, end).filter(comment => !text.includes(file.textOf(comment)));
    const inline = (comment: t.Comment): string =>
      comment.type === 'CommentBlock' ? file.textOf(comment) : `/*${comment.value.replaceAll('*/', '* /')} */`;
    this.overwrite(start, end, [...lost.map(inline), text].join(' '));
  }

  /** Text that belongs to what ends at `offset`. */
  insertAt(offset: number, text: string): void {
    this.splices.after(offset, text);
  }

  /** Calls nest: wrap the inner node first. */
  wrap(node: Node, before: string, after = ''): void {
    this.splices.before(startOf(node), before);
    this.splices.after(endOf(node), after);
  }

  /** Like `wrap` and `replace`, but `{ name }` keeps its key. */
  wrapValue(node: Node, before: string, after: string): void {
    this.wrap(node, this.shorthandKey(node) + before, after);
  }

  replaceValue(node: Node, text: string): void {
    this.replace(node, this.shorthandKey(node) + text);
  }

  private shorthandKey(node: Node): string {
    const parent = parentOf(node);
    return parent?.type === 'ObjectProperty' && parent.shorthand ? `${this.file.textOf(node)}: ` : '';
  }

  /** Renames one occurrence and leaves a type annotation, a shorthand key or an exported name as it was. */
  rename(node: Name, name: string): void {
    const parent = parentOf(node);
    const exported = parent?.type === 'ExportSpecifier' && startOf(parent.exported) === startOf(node);
    const text = this.shorthandKey(node) + name + (exported ? ` as ${node.name}` : '');
    this.overwrite(startOf(node), startOf(node) + node.name.length, text);
  }

  renameBinding(binding: Binding, name: string): void {
    for (const node of [binding.identifier, ...binding.references]) this.rename(node, name);
  }

  /** Renames `a.b` or `a['b']`. */
  renameKey(key: Node, name: string): void {
    this.replace(key, key.type === 'Identifier' ? name : this.string(name));
  }

  /** Removes a statement or member along with its line. Comments in it or beside it stay. */
  removeStatement(node: Node): void {
    const { file } = this;
    const kept = file.commentsIn(node).map(comment => `${file.textOf(comment)}\n${file.indentOf(node)}`);
    const parent = parentOf(node);
    const listed = isBlock(parent) || parent?.type === 'SwitchCase' || parent?.type === 'ClassBody';
    const rest = file.text.slice(endOf(node), file.lineEnd(endOf(node)));
    const end = endOf(node) + rest.length - rest.trimStart().length;
    if (!listed) this.replace(node, '{}');
    else if (!file.startsLine(node) || rest.trim() !== '') this.overwrite(startOf(node), end, kept.join(''));
    else if (kept.length > 0) this.overwrite(startOf(node), end, kept.join('').trimEnd());
    else this.removeLines(file.lineStart(startOf(node)), end);
  }

  /** Removes whole lines, and a blank line too if two would meet or one would end up at the edge of a block. */
  removeLines(start: number, end: number): void {
    const { text } = this.file;
    // Lines that went just above these make one gap with them.
    this.gapAbove ??= new Map();
    const top = this.gapAbove.get(start) ?? start;
    this.gapAbove.set(end + 1, top);
    const [blankAbove, blankBelow] = [text.endsWith('\n\n', top), text.startsWith('\n\n', end)];
    const atTop = top === 0 || text.endsWith('{\n', top);
    const atBottom = /^\n?([ \t]*\}|$)/.test(text.slice(end, end + 80));
    const from = blankAbove && atBottom && top === start ? start - 1 : start;
    const to = end + (blankBelow && (blankAbove || atTop) ? 2 : 1);
    this.overwrite(from, Math.min(to, text.length), '');
  }

  /** Removes arguments, properties or specifiers from a list, with their commas. */
  removeItems(removed: readonly Node[], items: readonly Node[]): void {
    const { file } = this;
    const lastKept = items.findLastIndex(item => !removed.includes(item));
    const commaAfter = (item: Node): number =>
      endOf(item) + (/^\s*,/.exec(file.text.slice(endOf(item)))?.[0].length ?? 0);
    items.forEach((item, i) => {
      if (!removed.includes(item)) return;
      const [previous, next] = [items[i - 1], items[i + 1]];
      const rest = file.text.slice(commaAfter(item), file.lineEnd(endOf(item)));
      const ownLine = file.startsLine(item) && file.commentsIn(item).length === 0;
      if (ownLine && rest.trim() === '')
        this.overwrite(file.lineStart(startOf(item)), file.lineEnd(endOf(item)) + 1, '');
      else if (ownLine && /^\s*\/\//.test(rest))
        this.overwrite(startOf(item), commaAfter(item) + rest.indexOf('/'), '');
      else if (next && (i < lastKept || lastKept === -1)) this.replaceRange(startOf(item), startOf(next), '');
      else if (previous && lastKept !== -1) this.replaceRange(endOf(previous), endOf(item), '');
      else this.replaceRange(startOf(item), commaAfter(item), '');
    });
  }

  /** Adds items to a list that has some, each on its own line if the last one is. */
  appendItems(last: Node, items: string[]): void {
    const { file } = this;
    const separator = file.startsLine(last) ? `,\n${file.indentOf(last)}` : ', ';
    const rest = file.text.slice(endOf(last), file.lineEnd(endOf(last)));
    const added = items.map(item => separator + item).join('');
    if (!file.startsLine(last) || !/^,?\s*\/\//.test(rest)) return this.insertAt(endOf(last), added);
    // The comment at the end of the line stays with its own item.
    if (!rest.startsWith(',')) this.insertAt(endOf(last), ',');
    this.insertAt(endOf(last) + rest.length, added.slice(1) + (rest.startsWith(',') ? ',' : ''));
  }

  /** Puts a statement on its own line above another, and above that one's comments. */
  insertAbove(statement: Node, text: string): void {
    const { file } = this;
    if (!file.startsLine(statement)) return this.insertAt(startOf(statement), `${text.trimEnd().replace(/;?$/, ';')} `);
    const start = file.lineStart(startOf(file.commentsAbove(statement)[0] ?? statement));
    this.insertAt(start, `${file.indentOf(statement)}${text}\n`);
  }

  /** Changes the indentation of the lines that begin in the range, except inside strings and templates. */
  reindent(start: number, end: number, from: string, to: string): void {
    for (const line of from === to ? [] : this.file.linesIndentedBy(from, start, end)) {
      if (to.startsWith(from)) this.splices.before(line, to.slice(from.length));
      else this.overwrite(line, line + from.length, to);
    }
  }

  /** Whether an edit so far has changed a line of the node. */
  hasChangedLinesOf(node: Node): boolean {
    return this.splices.touches(this.file.lineStart(startOf(node)), this.file.lineEnd(endOf(node)));
  }

  /** The text of a range with the edits made so far. */
  slice(start: number, end: number): string {
    return this.splices.slice(start, end);
  }

  textOf(node: Node): string {
    return this.slice(startOf(node), endOf(node));
  }

  /** Claims the first candidate that the file does not use as a variable, so that nothing is captured or shadowed. */
  freeName(...candidates: [string, ...string[]]): string {
    const isFree = (name: string): boolean => !this.claimedNames.has(name) && !this.file.hasName(name);
    let name = candidates.find(isFree);
    for (let n = 2; name === undefined || !isFree(name); n++) name = `${candidates[0]}${n}`;
    this.claimedNames.add(name);
    return name;
  }

  toString(): string {
    return this.splices.toString();
  }
}
