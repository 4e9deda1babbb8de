// Gives code that Prettier has formatted, as the parts are, the style of the user's files.
import { endOf, isBlock, parentOf, startOf, type Node } from '../source/ast';
import { Editor } from '../source/editor';
import { fitNewLines } from '../source/layout/fit';
import { isBareParameter } from '../source/layout/groups';
import type { Layout } from '../source/layout/layout';
import type { SourceFile } from '../source/source-file';
import type { Style } from '../source/style';
import { SyntaxTree } from '../source/syntax-tree';

const ENDED_BY_SEMICOLON = [
  'ImportDeclaration',
  'ExpressionStatement',
  'ReturnStatement',
  'ThrowStatement',
  'BreakStatement',
  'ContinueStatement',
  'DoWhileStatement',
  'ClassProperty',
  'VariableDeclaration',
  'ClassPrivateProperty',
  'TSTypeAliasDeclaration',
] as const;
const BRACED = ['ImportDeclaration', 'ObjectExpression', 'ObjectPattern', 'TSTypeLiteral', 'TSMappedType'] as const;

export function restyle(file: SourceFile, style: Style, layout: Layout): string {
  const editor = new Editor(file);
  for (const literal of file.find('StringLiteral')) {
    if (style.quote === 'double') editor.replace(literal, JSON.stringify(literal.value));
  }
  const members = file
    .find('TSPropertySignature', 'TSMethodSignature', 'TSCallSignatureDeclaration')
    .filter(node => file.text[endOf(node)] === '\n');
  for (const statement of [...file.find(...ENDED_BY_SEMICOLON), ...members]) {
    const end = endOf(statement);
    if (file.text[end - 1] === ';') editor.overwrite(end - 1, end, style.semicolon);
    const needsGuard = style.semicolon === '' && /^[([`]/.test(file.textOf(statement)) && isBlock(parentOf(statement));
    if (needsGuard) editor.wrap(statement, ';');
  }
  for (const node of file.find(...BRACED)) {
    for (const offset of paddingOf(file, node)) editor.overwrite(offset, offset + 1, style.pad);
  }
  for (const arrow of layout.hasArrowParens ? file.find('ArrowFunctionExpression') : []) {
    const [parameter] = arrow.params;
    if (parameter && isBareParameter(file, arrow, parameter)) editor.wrap(parameter, '(', ')');
  }
  const text = editor
    .toString()
    .replace(/,(?=\n *[}\]])/g, style.trailingComma)
    .replace(/,(?=\n *\))/g, layout.hasArgumentComma ? style.trailingComma : '')
    .replace(/^( {2})+/gm, indent => style.indent.repeat(indent.length / 2));
  return fitNewLines(new SyntaxTree(file.path, text), '', style, { ...layout, isFormatted: true }).text;
}

/** The offsets of the two spaces in `{ a }`. */
function paddingOf(file: SourceFile, node: Node): number[] {
  const text = file.textOf(node);
  const [open, close] = [text.indexOf('{') + 1, text.lastIndexOf('}') - 1];
  return text[open] === ' ' ? [startOf(node) + open, startOf(node) + close] : [];
}
