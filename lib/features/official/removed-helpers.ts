// The `imports` transform marks a name that v2 does not have. For v1's zod helpers the official codemod knows what to use.
import { words } from '../../collections';
import { observe, type Observation } from '../../rules/observation';
import { parseSpecifier } from '../../sdk/specifier';
import { importListsOf } from '../../source/import-list';
import type { SourceFile } from '../../source/source-file';
import { OFFICIAL_ADVICE } from './rules';
import { runOfficialPass } from './run-pass';

/** Loading the official codemod only to hear nothing would cost half a second. */
export const ADVISED_ON = words(
  'schemaToJson parseSchemaAsync getSchemaShape getSchemaDescription isOptionalSchema unwrapOptionalSchema',
);

export async function adviceOnRemovedHelpers(file: SourceFile): Promise<Observation[]> {
  if (!file.text.includes('/zod-')) return [];
  const lists = importListsOf(file).filter(({ specifier }) =>
    parseSpecifier(specifier)?.module.startsWith('server/zod-'),
  );
  const observations: Observation[] = [];
  for (const { node, imported } of lists.flatMap(({ names }) => names).filter(name => ADVISED_ON.has(name.imported))) {
    const { advice } = await runOfficialPass('removed-apis', imported, '');
    observations.push(...advice.map(message => observe(OFFICIAL_ADVICE, node, message)));
  }
  return observations;
}
