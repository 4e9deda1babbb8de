// Takes statements from where they are, with their comments, to be written somewhere else.
import { endOf, isBlock, parentOf, startOf, type Node } from '../../source/ast';
import { Editor } from '../../source/editor';
import { fileOf, type SourceFile } from '../../source/source-file';
import type { Hoisted } from './hoisting';

/** Statements that follow each other in one block, as whole lines. `end` is the offset of the last line break. */
export interface Run {
  statements: Node[];
  start: number;
  end: number;
}

/** Whether the statement shares its lines with nothing but comments, so that it can move as whole lines. */
export function hasOwnLines(statement: Node): boolean {
  const file = fileOf(statement);
  const rest = file.text.slice(endOf(statement), file.lineEnd(endOf(statement)));
  return file.startsLine(statement) && /^\s*(\/\/.*|\/\*.*\*\/\s*)?$/.test(rest);
}

export function runsOf(statements: Node[]): Run[] {
  const runs: Run[] = [];
  const previousOf = new Map<Node, Node | undefined>();
  for (const block of new Set(statements.map(parentOf))) {
    if (isBlock(block)) block.body.forEach((statement, i) => previousOf.set(statement, block.body[i - 1]));
  }
  for (const statement of statements) {
    const file = fileOf(statement);
    const end = file.lineEnd(endOf(statement));
    const last = runs.at(-1);
    if (last && last.statements.at(-1) === previousOf.get(statement)) {
      last.statements.push(statement);
      last.end = end;
    } else {
      const start = file.lineStart(startOf(file.commentsAbove(statement)[0] ?? statement));
      runs.push({ statements: [statement], start, end });
    }
  }
  return runs;
}

/** Prints code for its new place. Edits made to that code through the file's own editor are not carried along. */
export class MovedCode {
  private readonly copy: Editor;
  private readonly names: Map<Hoisted, string>;

  constructor(
    private readonly edit: Editor,
    hoisted: Hoisted[],
  ) {
    this.copy = new Editor(edit.file);
    this.names = new Map(hoisted.map(argument => [argument, this.nameFor(argument)]));
  }

  /** Has a name printed as other code. Call it before printing. */
  rewrite(name: Node, text: string): void {
    this.copy.replaceValue(name, text);
  }

  /** Has a declaration printed without its `export`. Call it before printing. */
  unexport(statement: Node, declaration: Node): void {
    this.copy.overwrite(startOf(statement), startOf(declaration), '');
  }

  private nameFor({ name }: Hoisted): string {
    return this.edit.freeName(name, `server${name.charAt(0).toUpperCase()}${name.slice(1)}`);
  }

  /** The declarations of the hoisted arguments, without the first one's indentation. Of all, or of some pieces. */
  constants(indent: string, pieces?: Node[]): string[] {
    const { style } = this.edit;
    const wanted = [...this.names].filter(([{ piece }]) => pieces?.includes(piece) ?? true);
    return wanted.map(([{ node }, name]) => `const ${name} = ${textAt(node, indent)}${style.semicolon}`);
  }

  /** Call once for each piece. */
  expression(node: Node, indent: string): string {
    return this.print(startOf(node), endOf(node), this.edit.file.indentOf(node), indent);
  }

  /** The lines of the runs, with a blank one between two where the first was followed by one. */
  lines(runs: Run[], indent: string): string {
    const { file } = this.edit;
    const printed = runs.map(({ statements, start, end }, i) => {
      const gap = i > 0 && (file.text.endsWith('\n\n', start) || file.text.startsWith('\n\n', runs[i - 1]?.end));
      return (gap ? '\n' : '') + this.print(start, end, file.indentOf(statements[0]!), indent);
    });
    return printed.join('\n');
  }

  private print(start: number, end: number, from: string, to: string): string {
    if (this.names.size === 0 && this.copy.isUntouched) return reindented(this.edit.file, start, end, from, to);
    this.copy.reindent(start, end, from, to);
    for (const [{ node }, name] of this.names) {
      if (startOf(node) >= start && endOf(node) <= end) this.substitute(node, name);
    }
    return this.copy.slice(start, end);
  }

  private substitute(node: Node, name: string): void {
    const parent = parentOf(node);
    const isProperty = parent?.type === 'ObjectProperty';
    if (isProperty && parent.shorthand) return this.copy.replaceValue(node, name);
    const becomesShorthand = isProperty && this.edit.file.text.slice(startOf(parent), startOf(node)) === `${name}: `;
    this.copy.overwrite(startOf(becomesShorthand ? parent : node), endOf(node), name);
  }
}

/** An editor would give the same, with a splice for each line. */
function reindented(file: SourceFile, start: number, end: number, from: string, to: string): string {
  const lines = file.linesIndentedBy(from, start, end);
  const rests = lines.map((line, i) => file.text.slice(line + from.length, lines[i + 1] ?? end));
  return [file.text.slice(start, lines[0] ?? end), ...rests].join(to);
}

/** The text of a node for a line with another indentation. */
export function textAt(node: Node, indent: string): string {
  const file = fileOf(node);
  return reindented(file, startOf(node), endOf(node), file.indentOf(node), indent);
}

/** Takes a run out and leaves `preamble` and the constants that were hoisted from it. */
export function vacate(edit: Editor, code: MovedCode, { statements, start, end }: Run, preamble: string[] = []): void {
  const indent = edit.file.indentOf(statements[0]!);
  const lines = [...preamble, ...code.constants(indent, statements)];
  if (lines.length === 0) edit.removeLines(start, end);
  else edit.overwrite(start, end, lines.map(line => indent + line).join('\n'));
}
