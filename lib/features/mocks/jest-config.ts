// Jest's `moduleNameMapper`, which decides what an import of the tests resolves to.
import type * as t from '@babel/types';
import { HELPER_NAME, isHelperSpecifier } from '../../helper/name';
import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { moduleReferencesOf } from '../../sdk/module-references';
import { V1_PACKAGE } from '../../sdk/specifier';
import { keyOf } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { TEST_DOUBLE } from './rules';

function mappersIn(file: SourceFile): t.ObjectExpression[] {
  return file
    .fieldsNamed('moduleNameMapper')
    .map(({ value }) => value)
    .filter(value => value.type === 'ObjectExpression');
}

/** A config that maps `.js` to `.ts` file by file does not know the helper file. */
export function mapHelperForJest(edit: FileEdit, analysis: Analysis): void {
  const { packages } = analysis.project;
  for (const { properties } of mappersIn(edit.file)) {
    const patterns = properties.map(property => keyOf(property) ?? '').filter(key => key.endsWith('\\.js$'));
    const namesOneFile = (pattern: string): boolean => /\w\\\.js\$$/.test(pattern) && !pattern.includes(HELPER_NAME);
    if (patterns.length === 0 || !patterns.every(namesOneFile)) continue;
    const importsHelper = runtimeFiles(analysis)
      .filter(file => file.isTypeScript && packages.ownerOf(file.path) === packages.ownerOf(edit.file.path))
      .some(file => moduleReferencesOf(file).some(({ specifier }) => isHelperSpecifier(specifier)));
    const entry = `${edit.string(`^(.+)/${HELPER_NAME}\\.js$`)}: ${edit.string(`$1/${HELPER_NAME}.ts`)}`;
    if (importsHelper) edit.appendItems(properties.at(-1)!, [entry]);
  }
}

/** Entries that send a v1 module to a file of the project. Those that only find the SDK's build do no harm. */
export function mappedV1Modules(file: SourceFile): Observation[] {
  const isDouble = (entry: t.Node): boolean =>
    (keyOf(entry) ?? '').replaceAll('\\', '').includes(V1_PACKAGE) && !file.textOf(entry).includes('node_modules');
  return mappersIn(file)
    .flatMap(({ properties }) => properties.filter(isDouble))
    .map(entry => observe(TEST_DOUBLE, entry, 'This maps a v1 module, which the code no longer imports.'));
}
