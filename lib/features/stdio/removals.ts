import { endOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';

/** Statements to take out together, so that neighbours leave no double blank line. Comments inside them go too. */
export class Removals {
  readonly statements: Node[] = [];

  constructor(private readonly edit: Editor) {}

  add(statement: Node): void {
    this.statements.push(statement);
  }

  apply(): void {
    const { edit } = this;
    const { file } = edit;
    const ranges: { start: number; end: number }[] = [];
    for (const statement of this.statements.toSorted((a, b) => startOf(a) - startOf(b))) {
      const [start, end] = [file.lineStart(startOf(statement)), file.lineEnd(endOf(statement))];
      const rest = file.text.slice(endOf(statement), end);
      const last = ranges.at(-1);
      if (rest.trim() !== '') {
        edit.overwrite(startOf(statement), end - rest.trimStart().length, '');
      } else if (last && file.text.slice(last.end, start).trim() === '') last.end = end;
      else ranges.push({ start, end });
    }
    for (const { start, end } of ranges) edit.removeLines(start, end);
  }
}
