import j from 'jscodeshift';
import { print } from 'recast';
import type { Style } from './style';

export function printString(value: string, { quote }: Style): string {
  return print(j.stringLiteral(value), { quote }).code;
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
