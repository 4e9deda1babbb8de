// An edit that puts a function around top-level calls only indents them, so their nodes need no parser.
import type * as t from '@babel/types';
import { groupBy } from '../collections';
import { childHolding, enclosingFunction, endOf, serialOf, startOf, walk, within, type Node } from './ast';
import { indexTree } from './index-tree';
import { parseSource } from './parse';
import { moveComment, moveNode, type Tree } from './read-tree';

const INDENTED_LINE = /\n([ \t]+)(\w.*)/g;

/** Where a statement of the old text stands in the new. */
interface Match {
  statement: t.Statement;
  start: number;
  end: number;
  indent: string;
}

export class IndentedCalls {
  /** By their first line, the last in the text first. Each is tried once. */
  private readonly waiting: Map<string, t.Statement[]>;
  private cachedUnfit?: Set<Node | undefined>;

  /** It may use up `statements`, which are from the top level of `old`. */
  constructor(
    private readonly text: string,
    private readonly oldText: string,
    private readonly old: Tree,
    statements: t.Statement[],
  ) {
    // A comment in front of a semicolon would be parsed and moved as well.
    const calls = statements.filter(
      node =>
        node.type === 'ExpressionStatement' &&
        node.expression.type === 'CallExpression' &&
        endOf(node) - endOf(node.expression) <= ';'.length,
    );
    this.waiting = groupBy(calls.reverse(), call => this.oldTextOf(call).split('\n', 1)[0]!);
  }

  /** Gives what `readTree` would for this range of the text, or nothing if it has none of the calls. */
  read(path: string, start: number, end: number): Tree | undefined {
    const matches = this.waiting.size > 0 ? this.matchesIn(start, end) : [];
    if (matches.length === 0) return undefined;
    const { program, comments } = parseSource(path, this.blanked(start, end, matches), start);
    const unplaced = new Map(matches.map(match => [match.start, match]));
    const place = (blank: t.Statement): t.Statement => {
      const match = unplaced.get(startOf(blank));
      return match?.end === endOf(blank) && unplaced.delete(match.start) ? match.statement : blank;
    };
    const blocks: t.BlockStatement[] = [];
    walk(program, node => void (node.type === 'BlockStatement' && blocks.push(node)));
    for (const block of blocks) block.body = block.body.map(place);
    // It was in a template or a comment, or is a part of something longer.
    if (unplaced.size > 0) return undefined;

    const shifts = this.shiftsOf(matches);
    const all = comments.concat(this.movedComments(matches, shifts)).sort((a, b) => startOf(a) - startOf(b));
    const { byType, names } = indexTree(program);
    moveOlderThan(program, byType, shifts);
    return { program, comments: all, byType, names };
  }

  private oldTextOf(node: Node): string {
    return this.oldText.slice(startOf(node), endOf(node));
  }

  /** In a function `await` may be an error, and indenting a line of a literal changes its value. */
  private get unfit(): Set<Node | undefined> {
    const { byType, program } = this.old;
    const find = (...types: string[]): Node[] => ([] as Node[]).concat(...types.map(type => byType.get(type) ?? []));
    return (this.cachedUnfit ??= new Set(
      [
        ...find('AwaitExpression').filter(node => !enclosingFunction(node)),
        ...find('TemplateElement', 'StringLiteral', 'JSXText').filter(node => this.oldTextOf(node).includes('\n')),
      ].map(node => childHolding(program, node)),
    ));
  }

  private matchesIn(from: number, to: number): Match[] {
    const part = this.text.slice(from, to);
    const matches: Match[] = [];
    for (let line; (line = INDENTED_LINE.exec(part));) {
      const statement = this.waiting.get(line[2]!)?.pop();
      if (!statement) continue;
      const indent = line[1]!;
      const start = line.index + 1 + indent.length;
      const indented = this.oldTextOf(statement).replace(/\n(?!\n)/g, `\n${indent}`);
      const end = start + indented.length;
      if (part.slice(start, end) !== indented || this.unfit.has(statement)) continue;
      matches.push({ statement, start: from + start, end: from + end, indent });
      INDENTED_LINE.lastIndex = end;
    }
    return matches;
  }

  /** An empty call of the same length stands in for each. It joins the code around it just as the real one does. */
  private blanked(from: number, to: number, matches: Match[]): string {
    let result = '';
    for (const { start, end } of matches) {
      const close = this.text.lastIndexOf(')', end - 1);
      result += this.text.slice(from + result.length, start) + '$('.padEnd(close - start) + ')';
    }
    return result + this.text.slice(from + result.length, to);
  }

  private shiftsOf(matches: Match[]): Int32Array {
    const { oldText } = this;
    const shifts = new Int32Array(oldText.length + 1);
    for (const { statement, start, indent } of matches) {
      const end = endOf(statement);
      let shift = start - startOf(statement);
      for (let line = startOf(statement); line < end;) {
        const next = oldText.indexOf('\n', line) + 1 || end;
        shifts.fill(shift, line, Math.min(next, end));
        if (oldText[next] !== '\n') shift += indent.length;
        line = next;
      }
    }
    return shifts;
  }

  /** Copies, since the old list is searched again for the next part. */
  private movedComments(matches: Match[], shifts: Int32Array): t.Comment[] {
    return matches
      .flatMap(({ statement }) => within(this.old.comments, startOf(statement), endOf(statement)))
      .map(comment => moveComment({ ...comment }, shifts, this.text));
  }
}

/** The nodes that were taken over have lower serials than the program that is new. */
function moveOlderThan(program: t.Program, byType: Tree['byType'], shifts: Int32Array): void {
  const first = serialOf(program);
  for (const nodes of byType.values()) for (const node of nodes) if (serialOf(node) < first) moveNode(node, shifts);
}
