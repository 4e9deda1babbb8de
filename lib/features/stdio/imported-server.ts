// A server that another module builds and exports. That module exports a factory instead.
import { isInTest, packageOf, type Analysis } from '../../mcp/analysis';
import { enclosingFunction, isCall, parametersOf, parentOf, userOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import type { Editor } from '../../source/editor';
import { fileOf } from '../../source/source-file';
import {
  exportMentionsOf,
  exportOf,
  factoryNameFor,
  importsOf,
  insertBelowFactory,
  isRefusal,
  originOf,
  planLift,
  printFirstBuild,
  readOfChangeIn,
  writeFactory,
  type Lift,
} from '../factory';

export interface ExportedLift {
  lift: Lift;
  /** What the module exports the factory as. */
  name: string;
  /** It exports that function already, and its call is all of the set-up. */
  exists: boolean;
  /** Tests import the server too, or it is the default export, which a tool may load. */
  keepsInstance: boolean;
}

/** The function in `const server = build()`, if the module exports it under that name. */
function exportedFactoryOf({ pieces, creation, server }: Lift): string | undefined {
  const callee =
    pieces.length === 1 && isCall(creation) && creation.arguments.length === 0 && bindingOf(creation.callee);
  const declaration = parentOf(server.declaration);
  const isAlone = declaration?.type === 'VariableDeclaration' && declaration.declarations.length === 1;
  const fn = callee ? callee.declaration : undefined;
  const isPlain = fn?.type === 'FunctionDeclaration' && exportOf(fn) && parametersOf(fn).length === 0;
  return callee && isAlone && isPlain ? callee.name : undefined;
}

/** Tests that run on the build import its files, and no import leads from there back to the source. */
function mayHaveUnseenTests(analysis: Analysis, { identifier }: Binding): boolean {
  const { pretest = '', test = '' } = packageOf(analysis, identifier)?.json.scripts ?? {};
  return /\b(build|compile|tsc)\b(?! --noEmit)/.test(`${pretest} ${test}`);
}

export function exportedLiftOf(analysis: Analysis, lift: Lift, isImported: boolean): ExportedLift {
  const keepsInstance = isImported || mayHaveUnseenTests(analysis, lift.server);
  const existing = exportedFactoryOf(lift);
  return { lift, name: existing ?? lift.exportedAs!, exists: existing !== undefined, keepsInstance };
}

/** The imports of a server other than `served`, if all are in tests. */
export function importersOf(analysis: Analysis, server: Binding, served?: Binding): Binding[] | undefined {
  const imports = importsOf(analysis, server);
  const others = isRefusal(imports) ? undefined : imports.filter(other => other !== served);
  return others?.every(({ identifier }) => isInTest(analysis, identifier)) ? others : undefined;
}

/** `imported` is the name that `site` serves. */
export function planExportedLift(analysis: Analysis, imported: Binding, site: Node): ExportedLift | undefined {
  const server = originOf(analysis, imported);
  const others = server && importersOf(analysis, server, imported);
  if (!server || !others) return undefined;
  const home = fileOf(server.identifier);
  if (!analysis.project.canEdit(home.path)) return undefined;
  const exportedAs = factoryNameFor(server);
  const lift = planLift(analysis, server, { pinned: exportMentionsOf(server), exportedAs, firstBuild: 'stdio' });
  if (isRefusal(lift) || lift.singleton) return undefined;

  // Any other module may have run after this one.
  const modules = analysis.files.filter(file => file !== home && !isInTest(analysis, file.program));
  const later = [...modules.flatMap(({ program }): Node[] => program.body), enclosingFunction(site)?.body ?? site];
  if (readOfChangeIn(analysis, later, lift.pieces, lift.region)) return undefined;
  return exportedLiftOf(analysis, lift, others.length > 0);
}

export function exportFactory(
  edit: Editor,
  { lift, name, exists, keepsInstance }: ExportedLift,
  preamble: string[] = [],
): void {
  const { server, needsFirstBuild, isAsync, pieces } = lift;
  const call = `${isAsync ? 'await ' : ''}${name}()`;
  const firstBuild = needsFirstBuild ? printFirstBuild(edit, call) : [];
  if (exists) for (const line of preamble) edit.insertAbove(pieces[0]!, line);
  if (!exists) {
    writeFactory(edit, lift, preamble);
    const keyword = exportOf(parentOf(server.declaration)) ? 'export const' : 'const';
    const below = keepsInstance ? [`${keyword} ${server.name} = ${call}${edit.style.semicolon}`] : firstBuild;
    if (below.length > 0) insertBelowFactory(edit, lift, below);
  } else if (!keepsInstance && needsFirstBuild) edit.replace(pieces[0]!, firstBuild.join('\n'));
  else if (!keepsInstance) edit.removeStatement(pieces[0]!);
  if (!keepsInstance) for (const mention of exportMentionsOf(server)) removeExport(edit, userOf(mention)!);
}

function removeExport(edit: Editor, specifier: Node): void {
  const statement = parentOf(specifier);
  if (statement?.type !== 'ExportNamedDeclaration') return;
  if (statement.specifiers.length === 1) edit.removeStatement(statement);
  else edit.removeItems([specifier], statement.specifiers);
}
