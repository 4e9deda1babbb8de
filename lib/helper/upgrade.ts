// Tells which declarations of an existing helper file are a release's untouched code, and can give way to today's.
import { closure } from '../collections';
import type { SourceFile } from '../source/source-file';
import { declarationsOf, declaredName, fingerprintOf, topLevelNamesIn, type Declaration } from './declarations';
import { isHelperName } from './emit-parts';
import RELEASED from './released.json';

const released: Record<string, string[] | undefined> = RELEASED;

export interface Upgrade {
  /** To be replaced, or removed if today's parts have no use for them. */
  outdated: Declaration[];
  /** The exports that stay although today's differ, because they or what they use have been edited. */
  edited: Declaration[];
  /** Whether today's parts may use the file's declaration of this name in place of their own. */
  canShare(name: string): boolean;
}

/** `todays` has today's declarations, in the language of `file`. */
export function planUpgrade(file: SourceFile, todays: SourceFile): Upgrade {
  const printsIn = (source: SourceFile): Map<string, string> =>
    new Map(declarationsOf(source).map(each => [each.name, fingerprintOf(source, each)]));
  const [prints, todaysPrints] = [printsIn(file), printsIn(todays)];
  const isCurrent = (name: string): boolean => prints.get(name) === todaysPrints.get(name);
  const isReleasedAs = (name: string, print = ''): boolean =>
    Object.hasOwn(released, name) && released[name]!.includes(print);

  const declarations = declarationsOf(file);
  const usesOf = (name: string): string[] =>
    declarations.flatMap(each => (each.name === name ? each.uses : [])).filter(used => prints.has(used));
  const isEdited = (name: string): boolean => !isCurrent(name) && !isReleasedAs(name, prints.get(name));

  // An export is replaced whole or not at all. The user's own code can count only on what exports take and give.
  const edited = [...prints.keys()].filter(name => [...closure([name], usesOf)].some(isEdited));
  const loose = file.program.body.filter(statement => declaredName(statement) === undefined);
  const privateOnly = (names: string[]): string[] => names.filter(name => !isHelperName(name));
  const kept = closure([...edited, ...privateOnly(loose.flatMap(each => topLevelNamesIn(file, each)))], name =>
    privateOnly(usesOf(name)),
  );
  const exportedByUser = declarations.filter(
    ({ name, statements }) => !isHelperName(name) && statements.some(({ type }) => type === 'ExportNamedDeclaration'),
  );
  for (const name of closure(
    exportedByUser.map(each => each.name),
    used => privateOnly(usesOf(used)),
  ))
    kept.add(name);

  return {
    outdated: declarations.filter(({ name }) => !kept.has(name) && !isCurrent(name)),
    edited: declarations.filter(({ name }) => isHelperName(name) && todaysPrints.has(name) && edited.includes(name)),
    // An edit is taken to keep the signature. So it still fits if no release has changed it, or today's code uses it.
    canShare: name =>
      isHelperName(name) ||
      isCurrent(name) ||
      isReleasedAs(name, todaysPrints.get(name)) ||
      (isEdited(name) && declarations.some(each => isCurrent(each.name) && each.uses.includes(name))),
  };
}
