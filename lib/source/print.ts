import { createRequire } from 'node:module';
import type jscodeshift from 'jscodeshift';
import type * as recast from 'recast';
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

/** Users' text, safe to put on one line of a `//` comment or a report. */
export function oneLine(text: string, limit = 60): string {
  const flat = text.replace(/[\s\p{Cc}]+/gu, ' ');
  return flat.length > limit ? `${flat.slice(0, limit - 1)}…` : flat;
}
