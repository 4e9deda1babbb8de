// An automock of a v2 package would also hide the error classes and everything else that now shares it.
import { gte } from 'semver';
import { unique } from '../../collections';
import { versionInUse } from '../../manifest/versions';
import type { Analysis } from '../../mcp/analysis';
import type { Editor } from '../../source/editor';
import { namesInUse, newNameIn, type ModuleMock } from './module-mocks';

export const isAutomock = ({ call }: ModuleMock): boolean => call.arguments.length === 1;

/** `<typeof import('module')>`, which a runner's loaders need in TypeScript. */
export const moduleTypeArgument = (edit: Editor, { specifier }: ModuleMock): string =>
  edit.file.isTypeScript ? `<typeof import(${edit.string(specifier)})>` : '';

/** Whether the code uses something of the v2 module that none of these mocks stood in for. */
export function hidesOtherNames(analysis: Analysis, edit: Editor, mocks: ModuleMock[]): boolean {
  const isMocked = (module: string): boolean => mocks.some(({ sdk }) => sdk.module === module);
  return namesInUse(analysis, edit.file).some(({ entry, sdk }) => entry === mocks[0]?.entry && !isMocked(sdk.module));
}

function hasMockObject({ project }: Analysis, path: string): boolean {
  const pkg = project.packages.ownerOf(path);
  const version = pkg && versionInUse(project.packages, pkg, 'vitest');
  return version !== undefined && gte(version, '3.2.0');
}

/** Properties that automock just the names of the v1 module, or nothing if the runner has no way to. */
export function automockedExports(analysis: Analysis, edit: Editor, mock: ModuleMock): string[] | undefined {
  const { file } = edit;
  const { runner } = mock;
  const used = namesInUse(analysis, file).filter(
    ({ sdk, entry }) => sdk.module === mock.sdk.module && entry === mock.entry,
  );
  const names = unique(used.map(({ imported }) => newNameIn(mock, imported)));
  const load = `${moduleTypeArgument(edit, mock)}(${edit.string(mock.specifier)})`;
  const from = (module: string): string[] => names.map(name => `${name}: ${module}.${name}`);
  if (runner === 'jest') return from(`jest.createMockFromModule${load}`);
  if (hasMockObject(analysis, file.path)) return from(`${runner}.mockObject(await ${runner}.importActual${load})`);
  // A bare mock function will do for a class whose instances the test supplies itself.
  const isSupplied = (name: string): boolean =>
    new RegExp(`\\b${name}\\b[^\\n]*\\s*\\.mockImplementation\\(`).test(file.text);
  return names.every(isSupplied) ? names.map(name => `${name}: ${runner}.fn()`) : undefined;
}
