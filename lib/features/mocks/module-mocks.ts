// The calls with which a test replaces or loads a module of the SDK, and the v2 module that each belongs to.
import { groupBy } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { entriesFor, homeOf, type Surroundings } from '../../sdk/homes';
import { mockCallsIn } from '../../sdk/module-references';
import { parseSpecifier, v2Specifier, type SdkSpecifier } from '../../sdk/specifier';
import { literalText, methodName, parentOf, rootOf, type Call, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { importListsOf, loadedSource } from '../../source/import-list';
import { textOf, type SourceFile } from '../../source/source-file';

export interface ModuleMock {
  call: Call;
  /** `vi` or `jest`, as the file calls it. */
  runner: string;
  /** Whether it replaces the module, as opposed to loading or restoring it. */
  replaces: boolean;
  /** The string that names the module. */
  source: Node;
  sdk: SdkSpecifier;
  /** Those of the code under test, which decide where a shared name is imported from. */
  surroundings: Surroundings;
  entry: string;
  specifier: string;
}

/** A name that some file imports from the SDK and needs at run time. */
export interface ImportedName {
  path: string;
  sdk: SdkSpecifier;
  imported: string;
  entry?: string;
}

const REPLACES = /^(mock|doMock|setMock|unstable_mockModule)$/;

const importedNames = fact(({ files, project }) => {
  const isRun = (use: Node): boolean =>
    !/^TS(TypeReference|ExpressionWithTypeArguments|TypeQuery)$/.test(parentOf(use)?.type ?? '');
  const names = files.flatMap(file =>
    importListsOf(file).flatMap(({ specifier, names, isType, form }) => {
      const sdk = parseSpecifier(specifier);
      if (!sdk || isType) return [];
      return names
        .filter(name => !name.isType && (form === 'export' || bindingOf(name.local)?.references.some(isRun)))
        .map(({ imported }): ImportedName => {
          const entry = sdk.isV1 ? homeOf(sdk.module, imported, project.surroundingsOf(file.path))?.entry : sdk.module;
          return { path: file.path, sdk, imported, entry };
        });
    }),
  );
  return groupBy(names, ({ path }) => project.packages.ownerOf(path));
});

/** What this test, and the code of its package, import from the SDK. */
export function namesInUse(analysis: Analysis, { path }: SourceFile): ImportedName[] {
  const { project } = analysis;
  const names = importedNames(analysis).get(project.packages.ownerOf(path)) ?? [];
  return names.filter(name => name.path === path || !project.isTest(name.path));
}

function surroundingsUnderTest(analysis: Analysis, file: SourceFile, module: string): Surroundings {
  const { project } = analysis;
  const own = project.surroundingsOf(file.path);
  const importers = namesInUse(analysis, file)
    .filter(({ sdk, path }) => sdk.module === module && path !== file.path)
    .map(({ path }) => project.surroundingsOf(path));
  return importers.find(({ side }) => side === own.side) ?? importers[0] ?? own;
}

/** Whether all that the code takes from this module has no v2 home, so that a mock of it still works. */
function staysOnV1(analysis: Analysis, file: SourceFile, { isV1, module }: SdkSpecifier): boolean {
  const names = isV1 ? namesInUse(analysis, file).filter(({ sdk }) => sdk.isV1 && sdk.module === module) : [];
  return names.length > 0 && names.every(({ entry }) => entry === undefined);
}

export function moduleMocksIn(analysis: Analysis, file: SourceFile): ModuleMock[] {
  return mockCallsIn(file).flatMap((call): ModuleMock[] => {
    const [first] = call.arguments;
    const source = first && (loadedSource(first) ?? first);
    const sdk = parseSpecifier(literalText(source));
    if (!source || !sdk || staysOnV1(analysis, file, sdk)) return [];
    const surroundings = surroundingsUnderTest(analysis, file, sdk.module);
    const entry = sdk.isV1 ? entriesFor(sdk.module, surroundings.side)[0] : sdk.module;
    const [runner, replaces] = [textOf(rootOf(call.callee)), REPLACES.test(methodName(call) ?? '')];
    return [{ call, runner, replaces, source, sdk, surroundings, entry, specifier: v2Specifier(entry, sdk.prefix) }];
  });
}

/** The v2 name of an export of the mocked module. */
export function newNameIn({ sdk, surroundings }: ModuleMock, name: string): string {
  return (sdk.isV1 && homeOf(sdk.module, name, surroundings)?.name) || name;
}
