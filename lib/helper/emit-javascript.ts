// Turns the TypeScript of the parts into JavaScript. It knows only the syntax that those modules use.
import { endOf, parentOf, startOf, walk, type Node } from '../source/ast';
import { Editor } from '../source/editor';
import type { SourceFile } from '../source/source-file';
import { declaredName, withoutExport } from './declarations';

const TYPE_STATEMENTS = new Set(['TSTypeAliasDeclaration', 'TSInterfaceDeclaration']);
const TYPE_SUFFIXES = new Set(['TSTypeAnnotation', 'TSTypeParameterDeclaration', 'TSTypeParameterInstantiation']);

export function stripTypes(file: SourceFile, usesRequire: boolean): string {
  const editor = new Editor(file);
  const remove = (start: number, end: number): void => editor.overwrite(start, end, '');

  walk(file.program, node => {
    const declaration = withoutExport(node);
    if (TYPE_STATEMENTS.has(declaration.type)) {
      const [comment] = file.commentsAbove(node);
      remove(startOf(comment ?? node), endOf(node) + 1);
      return false;
    }
    if (TYPE_SUFFIXES.has(node.type)) {
      remove(startOf(node) - (isOptionalParameter(parentOf(node)) ? 1 : 0), endOf(node));
      return false;
    }
    if (
      node.type === 'TSAsExpression' ||
      node.type === 'TSSatisfiesExpression' ||
      node.type === 'TSNonNullExpression'
    ) {
      remove(endOf(node.expression), endOf(node));
    } else if (/^Class(Private)?(Method|Property)$/.test(node.type)) {
      const [modifiers = ''] = /^((override|readonly) )*/.exec(file.textOf(node)) ?? [];
      remove(startOf(node), startOf(node) + modifiers.length);
    } else if (usesRequire && declaration !== node) {
      const name = declaredName(node);
      remove(startOf(node), startOf(declaration));
      editor.insertAt(endOf(node), `\nmodule.exports.${name} = ${name};`);
    }
    return true;
  });
  return joinParameters(editor.toString()).replace(/\n{3,}/g, '\n\n');
}

const isOptionalParameter = (node?: Node): boolean => node?.type === 'Identifier' && node.optional === true;

/** Without their types, the parameters of a declaration fit on one line. */
function joinParameters(text: string): string {
  return text.replace(/\(\n((?: +.+,\n)+) *\) \{/g, (_, lines: string) => {
    return `(${lines.trim().slice(0, -1).replace(/\n +/g, ' ')}) {`;
  });
}
