import { groupBy } from '../../collections';
import { observe, type Observation } from '../../rules/observation';
import { ruleForHomeless } from '../../sdk/homes';
import { isMockCall, moduleReferencesOf } from '../../sdk/module-references';
import { parseSpecifier } from '../../sdk/specifier';
import { isCall, parentOf, startOf, statementOf } from '../../source/ast';
import { importListsOf } from '../../source/import-list';
import { oneLine } from '../../source/print';
import type { SourceFile } from '../../source/source-file';
import { TASKS } from '../tasks';
import { REMOVED_API } from './rules';

/** What a file still takes from v1 once its imports have moved. */
export function v1Leftovers(file: SourceFile): Observation[] {
  return moduleReferencesOf(file).flatMap(({ specifier, source }): Observation[] => {
    const sdk = parseSpecifier(specifier);
    const user = source && parentOf(source);
    if (!sdk?.isV1 || (isCall(user) && isMockCall(user))) return [];
    const names = importListsOf(file).find(list => list.source === source)?.names ?? [];
    if (!source || names.length === 0) {
      const offset = file.text.indexOf(specifier);
      const place = source ?? file.program.body.find(statement => startOf(statement) > offset) ?? file.program;
      return [
        observe(REMOVED_API, place, `This use of ${oneLine(specifier, 100)} could not be moved to a v2 package.`),
      ];
    }
    return [...groupBy(names, ({ imported }) => ruleForHomeless(sdk.module, imported))].map(([rule, group]) => {
      const listed = oneLine(group.map(({ imported }) => imported).join(', '), 100);
      return observe(
        rule === TASKS.id ? TASKS : REMOVED_API,
        statementOf(source),
        `The v2 packages do not have ${listed}, so this still imports v1.`,
      );
    });
  });
}
