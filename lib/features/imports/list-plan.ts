// Decides where each name of an import list goes.
import { SPELLED_OUT_TYPES, homeOf, type Surroundings } from '../../sdk/homes';
import { parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { endOf, parentOf, startOf, type Node } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import type { ImportList, ListedName } from '../../source/import-list';
import type { SourceFile } from '../../source/source-file';

export interface Move {
  listed: ListedName;
  from: ImportList;
  /** Its name in the module that it moves to. */
  name: string;
}

/** One statement of the result. It stands where `at` does, or below it if an earlier target has that place. */
export interface Target {
  specifier: string;
  at: ImportList;
  moves: Move[];
}

/** The text that stands in for a v1 type that v2 dropped, if every use of it is a plain type reference. */
export function spelledOut(list: ImportList, { imported, local }: ListedName): string | undefined {
  const uses = list.form === 'import' ? bindingOf(local)?.references : undefined;
  const isPlain = uses?.every(use => parentOf(use)?.type === 'TSTypeReference');
  return isPlain && parseSpecifier(list.specifier)?.isV1 ? SPELLED_OUT_TYPES.get(imported) : undefined;
}

/** Takes the SDK lists of one block, of both generations. Names that end up in one module share a statement. */
export function planTargets(file: SourceFile, lists: ImportList[], surroundings: Surroundings): Target[] {
  const targets: Target[] = [];
  for (const from of lists) {
    const sdk = parseSpecifier(from.specifier);
    // A comment speaks of its own statement, so that statement stays.
    const staysApart = from.hasModuleName || hasComment(file, from.statement);
    for (const listed of from.names.filter(each => spelledOut(from, each) === undefined)) {
      const home = sdk?.isV1 ? homeOf(sdk.module, listed.imported, surroundings) : undefined;
      const specifier = home ? v2Specifier(home.entry, sdk?.prefix) : from.specifier;
      const takes = ({ at, specifier: own }: Target): boolean =>
        own === specifier && (at === from || (!staysApart && at.form === from.form && at.isType === from.isType));
      let target = targets.find(takes);
      if (!target) targets.push((target = { specifier, at: from, moves: [] }));
      target.moves.push({ listed, from, name: home?.name ?? listed.imported });
    }
  }
  return targets;
}

function hasComment(file: SourceFile, statement: Node): boolean {
  const own = file.commentsBetween(startOf(statement), file.lineEnd(endOf(statement)));
  return own.length > 0 || file.commentsAbove(statement).length > 0;
}
