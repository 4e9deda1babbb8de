// A server that one module builds and exports, and that others import by name.
import { fact, isInTest, type Analysis } from '../../mcp/analysis';
import { moduleReferencesOf } from '../../sdk/module-references';
import { nameOf, parentOf, userOf, type Node } from '../../source/ast';
import { bindingOf, isExported, type Binding } from '../../source/bindings';
import { Editor } from '../../source/editor';
import { importListsOf } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';
import { FACTORY_NAMES, isPublic, isRefusal, refuse, type Refusal } from '../factory';
import { sortMentions } from './shared-uses';

const filesByPath = fact(({ files }) => new Map(files.map(file => [file.path, file])));

function fileAt(analysis: Analysis, from: SourceFile, specifier: string): SourceFile | undefined {
  const target = analysis.project.resolve(from.path, specifier);
  return target && 'path' in target ? filesByPath(analysis).get(target.path) : undefined;
}

/** The variable that an import stands for, if its module exports it under its own name. */
export function originOf(analysis: Analysis, { identifier }: Binding): Binding | undefined {
  const specifier = parentOf(identifier);
  const statement = specifier && parentOf(specifier);
  if (specifier?.type !== 'ImportSpecifier' || statement?.type !== 'ImportDeclaration') return undefined;
  const file = fileAt(analysis, fileOf(identifier), statement.source.value);
  return file
    ?.bindingsNamed(nameOf(specifier.imported))
    .find(binding => binding.scope === file.program && binding.kind === 'const' && isExported(binding));
}

export const factoryNameFor = ({ identifier }: Binding): string =>
  new Editor(fileOf(identifier)).freeName(...FACTORY_NAMES);

/** The mentions in `export { server }`. */
export const exportMentionsOf = ({ references }: Binding): Node[] =>
  references.filter(use => userOf(use)?.type === 'ExportSpecifier');

/**
 * The imports that go on using the instance. `rewritten` are those that lead to a route. Any other may only serve it on
 * stdio or close it, since what it added would be missing from the factory's servers.
 */
export function otherImportsOf(analysis: Analysis, server: Binding, rewritten: Set<Binding>): Binding[] | Refusal {
  if (isPublic(analysis, server)) return refuse(server.identifier, `exports ${server.name} to other packages`);
  const home = fileOf(server.identifier);
  const renamed = exportMentionsOf(server).find(use =>
    [userOf(use)].some(one => one?.type === 'ExportSpecifier' && nameOf(one.exported) !== server.name),
  );
  if (renamed) return refuse(renamed, `exports ${server.name} under another name`);
  const others: Binding[] = [];
  for (const file of analysis.files) {
    for (const { source, specifier } of moduleReferencesOf(file)) {
      if (!source || fileAt(analysis, file, specifier) !== home) continue;
      const list = importListsOf(file).find(one => one.source === source);
      const names = list?.names.filter(({ imported }) => imported === server.name) ?? [];
      const isPlain = list && !list.hasModuleName && (list.form !== 'export' || names.length === 0);
      if (!isPlain) return refuse(source, `may use ${server.name} in any way`);
      others.push(...names.flatMap(({ local }) => bindingOf(local) ?? []).filter(binding => !rewritten.has(binding)));
    }
  }
  for (const { references } of others.filter(({ identifier }) => !isInTest(analysis, identifier))) {
    const mentions = sortMentions(analysis, references);
    if (isRefusal(mentions)) return mentions;
    if (mentions.rest[0]) return refuse(mentions.rest[0], 'needs the one server');
  }
  return others;
}
