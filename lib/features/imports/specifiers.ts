// The specifiers of v1 modules that are loaded whole, or named in a type.
import type { Analysis } from '../../mcp/analysis';
import { entriesFor, homeOf } from '../../sdk/homes';
import { moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { parentOf, type Node } from '../../source/ast';
import { importListsOf, loadedSource } from '../../source/import-list';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { dropExpectedError } from './expected-errors';
import { dropTypeArguments } from './type-arguments';

const NAMES_A_MODULE = /^(Import|Export(All|Named)|TSModule)Declaration$|^TS(ImportType|ExternalModuleReference)$/;

/** The v1 specifiers in code that no list of names goes with. Mocks and `require.resolve` load nothing. */
export function wholeModuleSources(file: SourceFile): { source: Node; specifier: string }[] {
  const references = moduleReferencesOf(file).filter(({ specifier }) => parseSpecifier(specifier)?.isV1);
  if (references.length === 0) return [];
  const listed = new Set(importListsOf(file).flatMap(({ names, source }) => (names.length > 0 ? [source] : [])));
  return references.flatMap(({ source, specifier }) => {
    const user = source && parentOf(source);
    const isWhole = source && user && !listed.has(source) && (NAMES_A_MODULE.test(user.type) || loadedSource(user));
    return isWhole && !specifier.endsWith('.json') ? [{ source, specifier }] : [];
  });
}

export function moveSpecifiers(edit: FileEdit, { project }: Analysis): void {
  const { file } = edit;
  for (const { source, specifier } of wholeModuleSources(file)) {
    const surroundings = project.surroundingsOf(file.path);
    const { module = '', prefix } = parseSpecifier(specifier) ?? {};
    const user = parentOf(source);
    if (user?.type === 'ExportAllDeclaration') continue;
    let [entry] = entriesFor(module, surroundings.side);
    if (user?.type === 'TSImportType' && user.qualifier) {
      const first = user.qualifier.type === 'Identifier' ? user.qualifier : user.qualifier.left;
      const home = homeOf(module, file.textOf(first), surroundings);
      if (!home) continue;
      entry = home.entry;
      edit.replace(first, home.name);
      dropTypeArguments(edit, user, home.name);
    }
    dropExpectedError(edit, source);
    edit.replace(source, file.textOf(source).replace(specifier, v2Specifier(entry, prefix)));
  }
}
