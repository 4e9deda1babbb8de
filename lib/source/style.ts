import { endOf, isBlock, parentOf, startOf, type Node } from './ast';
import type { SyntaxTree } from './syntax-tree';

export interface Style {
  quote: 'single' | 'double';
  /** `;` or nothing. */
  semicolon: string;
  /** One level of indentation. */
  indent: string;
  /** The space inside `{ a }`, or nothing. */
  pad: string;
  /** The `,` after the last line of a multi-line object, or nothing. */
  trailingComma: string;
}

/** Whether most of `items` pass, with `fallback` for a tie. */
function mostly<T>(items: T[], test: (item: T) => boolean, fallback: boolean): boolean {
  const passed = items.filter(test).length * 2;
  return passed === items.length ? fallback : passed > items.length;
}

const INDENTED = [
  'ExpressionStatement',
  'VariableDeclaration',
  'ReturnStatement',
  'ObjectProperty',
  'ImportSpecifier',
  'ClassProperty',
  'TSPropertySignature',
] as const;

/** A short file may have nothing indented but the arguments of a call. */
function detectIndent(file: SyntaxTree): string {
  const ofArguments = (): string | undefined =>
    commonestStep(
      file,
      file.calls.flatMap(call => call.arguments.slice(0, 1)),
    );
  return commonestStep(file, file.find(...INDENTED)) ?? ofArguments() ?? '  ';
}

function commonestStep(file: SyntaxTree, children: Node[]): string | undefined {
  const counts = new Map<string, number>();
  for (const child of children) {
    const parent = parentOf(child);
    if (!parent || !file.startsLine(child)) continue;
    const step = file.indentOf(child).slice(file.indentOf(parent).length);
    if (step) counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function detectStyle(file: SyntaxTree): Style {
  const { text } = file;
  const strings = file.find('StringLiteral').filter(node => parentOf(node)?.type !== 'JSXAttribute');
  const statements = [
    ...file.find('ImportDeclaration', 'ExportAllDeclaration', 'ExpressionStatement', 'ReturnStatement'),
    ...file.find('VariableDeclaration').filter(node => isBlock(parentOf(node))),
  ];
  const objects = file.find('ObjectExpression').filter(node => node.properties.length > 0);
  const imports = file.find('ImportDeclaration').filter(node => /^import (type )?\{/.test(file.textOf(node)));
  const oneLiners = [...objects, ...imports].filter(node => !file.spansLines(node));
  const endsWithComma = ({ properties }: (typeof objects)[number]): boolean => text[endOf(properties.at(-1)!)] === ',';
  return {
    quote: mostly(strings, node => text[startOf(node)] === '"', false) ? 'double' : 'single',
    semicolon: mostly(statements, node => text[endOf(node) - 1] === ';', true) ? ';' : '',
    indent: detectIndent(file),
    pad: mostly(oneLiners, node => text[text.indexOf('{', startOf(node)) + 1] === ' ', true) ? ' ' : '',
    trailingComma: mostly(
      objects.filter(node => file.spansLines(node)),
      endsWithComma,
      true,
    )
      ? ','
      : '',
  };
}
