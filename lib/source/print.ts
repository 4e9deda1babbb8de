import { createRequire } from 'node:module';
import type jscodeshift from 'jscodeshift';
import type * as recast from 'recast';
import { columnsOf, type Layout } from './layout/layout';
import type { Style } from './style';

export function printString(value: string, { quote }: Style): string {
  const mark = quote === 'single' ? "'" : '"';
  // Most strings are module or method names. The printer is loaded for the rest, as that takes a tenth of a small run.
  if (/^[\w@/.:-]*$/.test(value)) return mark + value + mark;
  const load = createRequire(__filename);
  const j = load('jscodeshift') as typeof jscodeshift;
  return (load('recast') as typeof recast).print(j.stringLiteral(value), { quote }).code;
}

/** `{ a, b }` on one line. */
export function printBraces(items: string[], { pad }: Style): string {
  return items.length === 0 ? '{}' : `{${pad}${items.join(', ')}${pad}}`;
}

/** Braces around lines that are one level deeper than `indent`. */
export function printBlock(lines: string[], indent: string, style: Style): string {
  return ['{', ...lines.map(line => indent + style.indent + line), `${indent}}`].join('\n');
}

/** The widest that a list of names gets in a file that keeps to no width. */
const WIDEST_LIST = 120;

/** The braces of an import or export: on one line if they fit between `around`, the rest of that line. */
export function printList(items: string[], around: string, style: Style, { width, tabWidth }: Layout): string {
  const flat = printBraces(items, style);
  const limit = Number.isFinite(width) ? width : WIDEST_LIST;
  if (items.length === 1 || columnsOf(around + flat, tabWidth) <= limit) return flat;
  const lines = items.map((item, i) => item + (i < items.length - 1 ? ',' : style.trailingComma));
  return printBlock(lines, /^\s*/.exec(around)![0], style);
}

/** Users' text, safe to put on one line of a `//` comment or a report. */
export function oneLine(text: string, limit = 60): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return flat.length > limit ? `${flat.slice(0, limit - 1)}…` : flat;
}
