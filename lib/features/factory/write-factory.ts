import { endOf, parentOf, startOf, type Node } from '../../source/ast';
import type { Editor } from '../../source/editor';
import { exportOf, type Lift } from './lift';
import { MovedCode, runsOf, vacate, type Run } from './moved-code';
import { classNamedBy } from './names';

export const FACTORY_NAMES = ['createServer', 'createMcpServer', 'buildServer'] as const;

/** `: McpServer`, where the creation names the class. */
export function returnTypeOf({ file }: Editor, creation: Node, isAsync: boolean): string {
  const type = classNamedBy(creation);
  if (!file.isTypeScript || !type || ('typeParameters' in creation && creation.typeParameters)) return '';
  return isAsync ? `: Promise<${type}>` : `: ${type}`;
}

/** The end of a factory's body, set off by a blank line if the body has any. */
export function printReturn({ style }: Editor, body: string, indent: string, server: string): string {
  return `${body.includes('\n\n') ? '\n' : ''}${indent}return ${server}${style.semicolon}`;
}

/** Whether a blank line or the start of a block will be above `start` once the `gone` lines are. */
function hasGapAbove(text: string, start: number, gone: { start: number; end: number }[]): boolean {
  if (/(^|\n|\{)\n$/.test(text.slice(Math.max(0, start - 2), start))) return true;
  const above = gone.find(({ end }) => end === start - 1);
  return above !== undefined && hasGapAbove(text, above.start, gone);
}

/** A function declaration may stand below the code that calls the factory. */
const homeAmong = (runs: Run[]): Run =>
  runs.findLast(({ statements }) => statements.some(({ type }) => type !== 'FunctionDeclaration'))!;

/** Call it after `writeFactory`. */
export function insertBelowFactory(edit: Editor, lift: Lift, lines: string[]): void {
  const { end, statements } = homeAmong(runsOf(lift.pieces));
  const gap = /^\n(\n|\s*\}|$)/.test(edit.file.text.slice(end, end + 80)) ? '\n\n' : '\n';
  edit.insertAt(end, gap + lines.map(line => edit.file.indentOf(statements[0]!) + line).join('\n'));
}

/**
 * Writes the factory where the last statement of the set-up was, and returns its name.
 * `preamble` are lines to put where the set-up began. The caller rewrites `lift.outside`, and takes out `removed`.
 */
export function writeFactory(edit: Editor, lift: Lift, preamble: string[] = [], removed: Node[] = []): string {
  const { file, style } = edit;
  const name = lift.exportedAs ?? edit.freeName(...FACTORY_NAMES);
  const code = new MovedCode(edit, lift.hoisted);
  const declaration = parentOf(lift.server.declaration)!;
  if (exportOf(declaration)) code.unexport(exportOf(declaration)!, declaration);
  if (lift.filling) code.rewrite(lift.filling.left, `const ${lift.server.name}`);
  const runs = runsOf(lift.pieces);
  const home = homeAmong(runs);
  const indent = file.indentOf(home.statements[0]!);
  const body = code.lines(runs, indent + style.indent);

  const isWhole = !lift.result && parentOf(lift.server.identifier) === lift.server.declaration;
  const [modifier, type] = [
    lift.isAsync ? 'async ' : '',
    isWhole ? returnTypeOf(edit, lift.creation, lift.isAsync) : '',
  ];
  const head = lift.isArrow ? `const ${name} = ${modifier}()${type} => {` : `${modifier}function ${name}()${type} {`;
  const above = [...(home === runs[0] ? preamble : []), ...code.constants(indent, home.statements)];
  const emptied = runs.filter(
    (run, i) => !(i === 0 && preamble.length > 0) && code.constants('', run.statements).length === 0,
  );
  const removedLines = removed.map(node => ({ start: file.lineStart(startOf(node)), end: file.lineEnd(endOf(node)) }));
  const needsGapAbove = !hasGapAbove(file.text, home.start, [...emptied, ...removedLines]);
  const needsGapBelow = !/^\n(\n|\s*\}|$)/.test(file.text.slice(home.end, home.end + 80));
  const lines = [
    ...(needsGapAbove ? [''] : []),
    ...above.map(line => indent + line),
    ...(above.length > 0 ? [''] : []),
    indent + (lift.exportedAs ? 'export ' : '') + head,
    body,
    printReturn(edit, body, indent + style.indent, lift.result ? file.textOf(lift.result) : lift.server.name),
    `${indent}}${lift.isArrow ? style.semicolon : ''}`,
    ...(needsGapBelow ? [''] : []),
  ];
  for (const run of runs) if (run !== home) vacate(edit, code, run, run === runs[0] ? preamble : []);
  edit.overwrite(home.start, home.end, lines.join('\n'));
  return name;
}
