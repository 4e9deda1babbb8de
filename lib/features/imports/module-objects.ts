// Names that are read off a whole v1 module: `types.McpError`, or a pattern that is filled from one.
import type * as t from '@babel/types';
import type { Value } from '../../flow/values';
import { factByFile, type Analysis } from '../../mcp/analysis';
import { SPELLED_OUT_TYPES, entriesFor, homeOf } from '../../sdk/homes';
import { parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { isMember, keyOf, parentOf, type Member, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { importListsOf } from '../../source/import-list';
import type { FileEdit } from '../../transform/file-edit';
import { wholeModuleSources } from './specifiers';
import { dropTypeArguments } from './type-arguments';

interface ModuleRead {
  node: Member | t.TSQualifiedName | t.ObjectProperty;
  name: string;
  specifier: string;
}

/** What a promise of a module has, and not the module. */
const NOT_EXPORTS = /^(then|catch|finally|default|__esModule)$/;

function v1ModuleAmong(values: Value[]): string | undefined {
  const [module] = values.flatMap(value => (value.kind === 'import' && value.name === '' ? [value.module] : []));
  return parseSpecifier(module)?.isV1 ? module : undefined;
}

/** `import('m').Name` in a type has its name with it. */
function givesModuleObject({ source }: { source: Node }): boolean {
  const user = parentOf(source);
  return user?.type !== 'TSImportType' || !user.qualifier;
}

const moduleReadsIn = factByFile(
  (analysis): ModuleRead[] => {
    const { files } = analysis;
    if (!files.some(file => wholeModuleSources(file).some(givesModuleObject))) return [];
    const { flow } = analysis;
    return files.flatMap(file => {
      const listed = new Set(importListsOf(file).flatMap(({ names }) => names.map(({ node }) => node)));
      const read = (node: ModuleRead['node'], name: string | undefined, values: () => Value[]): ModuleRead[] => {
        const specifier =
          name === undefined || NOT_EXPORTS.test(name) || listed.has(node) ? undefined : v1ModuleAmong(values());
        return name && specifier ? [{ node, name, specifier }] : [];
      };
      return [
        ...file.members.flatMap(node => read(node, keyOf(node), () => flow.knownValuesOf(node.object))),
        ...file.find('TSQualifiedName').flatMap(node => read(node, node.right.name, () => flow.meaningOf(node.left))),
        ...file
          .find('ObjectPattern')
          .flatMap(pattern =>
            pattern.properties.flatMap(node =>
              node.type === 'RestElement' ? [] : read(node, keyOf(node), () => flow.knownValuesOf(pattern)),
            ),
          ),
      ];
    });
  },
  ({ node }) => node,
);

/** The module object goes to one v2 entry point. A name that lives elsewhere gets an import of its own. */
export function moveModuleReads(edit: FileEdit, analysis: Analysis): void {
  const surroundings = analysis.project.surroundingsOf(edit.file.path);
  for (const { node, name, specifier } of moduleReadsIn(analysis, edit.file)) {
    const { module = '', prefix } = parseSpecifier(specifier) ?? {};
    if (module.endsWith('.json')) continue;
    const home = homeOf(module, name, surroundings);
    if (home && node.type === 'TSQualifiedName') dropTypeArguments(edit, parentOf(node), home.name);
    if (home?.entry === entriesFor(module, surroundings.side)[0]) {
      if (home.name !== name) renameRead(edit, node, home.name);
      continue;
    }
    const kind = node.type === 'TSQualifiedName' && parentOf(node)?.type === 'TSTypeReference' ? 'type' : 'value';
    const spelledOut = kind === 'type' ? SPELLED_OUT_TYPES.get(name) : undefined;
    const local =
      spelledOut ?? edit.imported(home ? v2Specifier(home.entry, prefix) : specifier, home?.name ?? name, kind);
    if (node.type === 'ObjectProperty') takeOutOfPattern(edit, node, local);
    else edit.replace(node, local);
  }
}

function renameRead(edit: FileEdit, node: ModuleRead['node'], name: string): void {
  if (isMember(node)) edit.renameKey(node.property, name);
  else if (node.type === 'TSQualifiedName') edit.replace(node.right, name);
  else if (node.shorthand) edit.wrap(node, `${name}: `);
  else edit.renameKey(node.key, name);
}

function takeOutOfPattern(edit: FileEdit, property: t.ObjectProperty, local: string): void {
  const binding = bindingOf(property.value);
  if (!binding || binding.writes.length > 0) return edit.wrap(property.value, '', ` = ${local}`);
  for (const use of binding.references) edit.rename(use, local);
  const siblings: Node[] = (parentOf(property) as t.ObjectPattern).properties;
  edit.removeItems([property], siblings);
}
