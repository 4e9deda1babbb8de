// A server that one module builds and exports, and that others import by name.
import { posix } from 'node:path';
import { fact, type Analysis } from '../../mcp/analysis';
import { moduleReferencesOf } from '../../sdk/module-references';
import { nameOf, parentOf, userOf, type Node } from '../../source/ast';
import { bindingOf, isExported, type Binding } from '../../source/bindings';
import { Editor } from '../../source/editor';
import { importListsOf } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';
import { isPublic, moduleNameOf } from './public-api';
import { refuse, type Refusal } from './refusal';
import { FACTORY_NAMES } from './write-factory';

const filesByPath = fact(({ files }) => new Map(files.map(file => [file.path, file])));

function fileAt(analysis: Analysis, from: SourceFile, specifier: string): SourceFile | undefined {
  const target = analysis.project.resolve(from.path, specifier);
  return target && 'path' in target ? filesByPath(analysis).get(target.path) : undefined;
}

/** Whether the specifier names `home`, or what the build makes of it, as a test of the built code does. */
function leadsTo(analysis: Analysis, from: SourceFile, specifier: string, home: SourceFile): boolean {
  const found = fileAt(analysis, from, specifier);
  if (found || !specifier.startsWith('.')) return found === home;
  const directory = analysis.project.packages.ownerOf(home.path)?.directory ?? '.';
  const nameIn = (path: string): string => moduleNameOf(posix.relative(directory, path));
  return nameIn(posix.join(posix.dirname(from.path), specifier)) === nameIn(home.path);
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

/** Each import of the server, if all are by its own name and in sight. */
export function importsOf(analysis: Analysis, server: Binding): Binding[] | Refusal {
  if (isPublic(analysis, server)) return refuse(server.identifier, `exports ${server.name} to other packages`);
  const home = fileOf(server.identifier);
  const renamed = exportMentionsOf(server).find(use =>
    [userOf(use)].some(one => one?.type === 'ExportSpecifier' && nameOf(one.exported) !== server.name),
  );
  if (renamed) return refuse(renamed, `exports ${server.name} under another name`);
  const imports: Binding[] = [];
  for (const file of analysis.files) {
    for (const { source, specifier } of moduleReferencesOf(file)) {
      if (!source || !leadsTo(analysis, file, specifier, home)) continue;
      const list = importListsOf(file).find(one => one.source === source);
      const names = list?.names.filter(({ imported }) => imported === server.name) ?? [];
      if (list?.names.some(({ imported }) => imported === 'default'))
        return refuse(source, `may use ${server.name} in any way`);
      const isPlain = list && !list.hasModuleName && (list.form !== 'export' || names.length === 0);
      if (!isPlain) return refuse(source, `may use ${server.name} in any way`);
      imports.push(...names.flatMap(({ local }) => bindingOf(local) ?? []));
    }
  }
  return imports;
}

/** Has the factory imported in place of the server, or beside it, and returns its name here. */
export function importFactory(edit: Editor, server: Binding, factory: string, keepsServer = false): string {
  const specifier = parentOf(server.identifier)!;
  const name = edit.freeName(factory, ...FACTORY_NAMES);
  const item = name === factory ? name : `${factory} as ${name}`;
  edit.replace(specifier, keepsServer ? `${item}, ${edit.file.textOf(specifier)}` : item);
  return name;
}
