import { unique } from '../collections';
import { isMember, keyOf, literalText, rootOf, startOf, unwrap, type Call, type Node } from '../source/ast';
import { loadedSource, mayLoadModules } from '../source/import-list';
import { perFile, type SourceFile } from '../source/source-file';
import { parseSpecifier } from './specifier';

/** A place that names a module. */
export interface ModuleReference {
  specifier: string;
  /** The string. Absent in a JSDoc comment. */
  source?: Node;
}

const JSDOC_IMPORT = /(?:\bimport\(\s*|@import\b[^'"]*?\bfrom\s+)(['"])([^'"\n]+)\1/g;
const TEST_RUNNERS = ['vi', 'vitest', 'jest'];
const MOCK_METHOD = /^((do|un|doUn|dont|set|unstable_)?[mM]ock(Module)?|(import|require)(Actual|Mock))$/;

/** `vi.mock('a')`, `jest.requireActual('a')` and their kin. */
export function isMockCall(call: Call): boolean {
  const [callee, root] = [unwrap(call.callee), rootOf(call.callee)];
  const isRunner = root.type === 'Identifier' && TEST_RUNNERS.includes(root.name);
  return isRunner && isMember(callee) && MOCK_METHOD.test(keyOf(callee) ?? '');
}

export const mockCallsIn = (file: SourceFile): Call[] =>
  TEST_RUNNERS.some(name => file.hasName(name)) ? file.methodCallsNamed(MOCK_METHOD).filter(isMockCall) : [];

function resolveCallsIn(file: SourceFile): Call[] {
  if (!file.hasName('require') && file.find('MetaProperty').length === 0) return [];
  return file
    .methodCallsNamed('resolve')
    .filter(({ callee }) => isMember(callee) && /^(require|import\.meta)$/.test(file.textOf(callee.object)));
}

export const moduleReferencesOf = perFile((file): ModuleReference[] => [...inCode(file), ...inComments(file)]);

function inCode(file: SourceFile): ModuleReference[] {
  const sources: (Node | null | undefined)[] = [
    ...file.find('ImportDeclaration', 'ExportNamedDeclaration', 'ExportAllDeclaration').map(({ source }) => source),
    ...file.find('TSImportType').map(({ argument }) => argument),
    ...file.find('TSExternalModuleReference').map(({ expression }) => expression),
    ...file.find('TSModuleDeclaration').map(({ id }) => id),
    ...mockCallsIn(file).map(call => call.arguments[0]),
    ...resolveCallsIn(file).map(call => call.arguments[0]),
    ...(mayLoadModules(file) ? file.calls.map(loadedSource) : []),
  ];
  // A path that is kept in a variable, or given to another loader, still needs v1 to be installed.
  const kept = file.find('StringLiteral').filter(({ value }) => value.endsWith('.js') && parseSpecifier(value)?.isV1);
  return unique([...sources, ...kept])
    .flatMap(source => {
      const specifier = literalText(source);
      return source && specifier !== undefined ? [{ specifier, source }] : [];
    })
    .sort((a, b) => startOf(a.source) - startOf(b.source));
}

function inComments(file: SourceFile): ModuleReference[] {
  return file.comments
    .filter(({ type, value }) => type === 'CommentBlock' && value.startsWith('*') && value.includes('import'))
    .flatMap(({ value }) => [...value.matchAll(JSDOC_IMPORT)].map(([, , specifier = '']) => ({ specifier })));
}

/** `npm:` or a CDN's address, if that is how the file names the SDK. */
export function sdkPrefixOf(file: SourceFile): string | undefined {
  return moduleReferencesOf(file).flatMap(({ specifier }) => parseSpecifier(specifier)?.prefix ?? [])[0];
}

/** Whether new imports in this file are written with `require`. */
export function usesRequire(file: SourceFile, isInModulePackage: boolean): boolean {
  if (file.isTypeScript || file.path.endsWith('.mjs')) return false;
  if (file.path.endsWith('.cjs')) return true;
  return file.program.sourceType === 'script' && !isInModulePackage;
}
