import { parentOf, type Node } from './ast';
import { bindingOf, type Binding } from './bindings';
import type { EarlierImports } from './earlier-imports';
import { Editor } from './editor';
import { importListsOf, loadedSource, type ImportList } from './import-list';
import type { SourceFile } from './source-file';
import { tidyImports } from './tidy-imports';
import { removeImport } from './type-directives';

/**
 * Removes the imports that were used in `before` and that an edit has left unused, and tidies those that it changed.
 * `isPrunable` limits only whole modules.
 */
export function pruneImports(
  before: EarlierImports,
  after: SourceFile,
  isPrunable: (specifier: string) => boolean,
): string {
  const editor = new Editor(after);
  const isOrphaned = (binding?: Binding): boolean =>
    binding?.references.length === 0 &&
    before.usedNames.has(binding.name) &&
    !after.comments.some(
      ({ value }) => value.startsWith('*') && new RegExp(`\\{[^}]*\\b${binding.name}\\b`).test(value),
    );

  for (const list of importListsOf(after)) {
    if (list.form === 'export') continue;
    const orphans = list.names.filter(({ local }) => isOrphaned(bindingOf(local))).map(({ node }) => node);
    if (orphans.length > 0) removeNames(editor, list, orphans);
  }
  for (const binding of after.bindings) {
    const statement = isOrphaned(binding) && wholeModuleImport(binding, isPrunable);
    if (statement) removeImport(editor, statement);
  }
  return tidyImports(before, after, editor.toString());
}

function removeNames(editor: Editor, list: ImportList, orphans: Node[]): void {
  const nodes = list.names.map(({ node }) => node);
  if (orphans.length === nodes.length && !list.hasModuleName) return removeImport(editor, list.statement);
  editor.removeItems(orphans, nodes);
}

/** The statement, if all that it does is give a module this name. */
function wholeModuleImport(
  { declaration, identifier }: Binding,
  isPrunable: (specifier: string) => boolean,
): Node | undefined {
  const statement = parentOf(declaration);
  if (statement?.type === 'ImportDeclaration' && declaration.type !== 'ImportSpecifier') {
    return statement.specifiers.length === 1 && isPrunable(statement.source.value) ? statement : undefined;
  }
  if (statement?.type !== 'VariableDeclaration' || statement.declarations.length > 1) return undefined;
  const { id, init } = statement.declarations[0]!;
  const source = id === identifier && init ? loadedSource(init) : undefined;
  return source?.type === 'StringLiteral' && isPrunable(source.value) ? statement : undefined;
}
