// The top-level declarations of a helper file, or of a module that is a part of one.
import { createHash } from 'node:crypto';
import { descendantsOf, endOf, startOf, type Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import type { SourceFile } from '../source/source-file';

/** The overloads of a function are one declaration. */
export interface Declaration {
  name: string;
  statements: Node[];
  /** With the comment above it. */
  start: number;
  end: number;
  /** The other top-level names that it uses, imported ones included. */
  uses: string[];
}

export const withoutExport = (statement: Node): Node =>
  (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;

export function declaredName(statement: Node): string | undefined {
  const inner = withoutExport(statement);
  const owner =
    inner.type === 'VariableDeclaration' && inner.declarations.length === 1 ? inner.declarations[0]! : inner;
  return 'id' in owner && owner.id?.type === 'Identifier' ? owner.id.name : undefined;
}

export function topLevelNamesIn(file: SourceFile, statement: Node): string[] {
  return descendantsOf(statement).flatMap(node => {
    const binding = node.type === 'Identifier' ? bindingOf(node) : undefined;
    return binding?.scope === file.program ? [binding.name] : [];
  });
}

export function declarationsOf(file: SourceFile): Declaration[] {
  const declarations: Declaration[] = [];
  for (const statement of file.program.body) {
    const name = declaredName(statement);
    if (name === undefined) continue;
    const start = startOf(file.commentsAbove(statement)[0] ?? statement);
    if (declarations.at(-1)?.name !== name) declarations.push({ name, statements: [], start, end: start, uses: [] });
    const declaration = declarations.at(-1)!;
    declaration.statements.push(statement);
    declaration.end = endOf(statement);
    declaration.uses.push(...topLevelNamesIn(file, statement).filter(used => used !== name));
  }
  return declarations;
}

/** What a node says besides its type and its children. */
const TRAITS = [
  ...['name', 'value', 'pattern', 'flags', 'operator', 'kind', 'prefix'],
  ...['async', 'generator', 'computed', 'optional', 'static', 'readonly', 'override', 'accessibility'],
];

/** Changes with any edit of the code, its types or its comments, and with no change of layout, quotes or semicolons. */
export function fingerprintOf(file: SourceFile, { statements, start, end }: Declaration): string {
  const nodes = statements.flatMap(statement => descendantsOf(withoutExport(statement)));
  const code = nodes
    .filter(({ type }) => !type.includes('Parenthesized'))
    .map(node => {
      const traits = TRAITS.map(key => (node as unknown as Record<string, unknown>)[key]);
      const text = node.type === 'TemplateElement' ? node.value.raw : '';
      // The size of each subtree tells where a block ends.
      const size = descendantsOf(node).filter(({ type }) => !type.includes('Parenthesized')).length;
      return [node.type, size, text, ...traits.map(trait => (typeof trait === 'object' ? '' : trait || ''))];
    });
  const comments: string[] = [];
  file.commentsBetween(start, file.lineEnd(end)).forEach((comment, i, all) => {
    // A paragraph of `//` lines is one comment, however it is wrapped.
    const goesOn =
      comment.type === 'CommentLine' &&
      all[i - 1]?.type === 'CommentLine' &&
      file.text.slice(endOf(all[i - 1]!), startOf(comment)).trim() === '';
    comments.push(((goesOn ? comments.pop() : '') + comment.value).replace(/[\s*]+/g, ' '));
  });
  return createHash('sha256')
    .update(JSON.stringify([code, comments]))
    .digest('hex')
    .slice(0, 12);
}
