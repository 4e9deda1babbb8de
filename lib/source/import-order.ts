// Finds the order that a file keeps its imports in, and moves new imports to their place in it.
import type * as t from '@babel/types';
import { endOf, startOf } from './ast';
import { Editor } from './editor';
import { importListsOf, type ListedName } from './import-list';
import { LINE_DIRECTIVE, type FormatSettings } from './layout/layout';
import type { SourceFile } from './source-file';

type Order<Item> = (a: Item, b: Item) => number;
type Import = t.ImportDeclaration;

const byCode: Order<string> = (a, b) => Number(a > b) - Number(a < b);
const byLetter: Order<string> = (a, b) => byCode(a.toLowerCase(), b.toLowerCase());
/** Biome 2 decides at the first letter that differs, and puts `A` before `a` before `B`. */
const byLetterThenCase: Order<string> = (a, b) => {
  const spelled = (text: string): string => text.replace(/[a-z]/gi, c => c.toLowerCase() + Number(c > 'Z'));
  return byCode(spelled(a), spelled(b));
};
const ALPHABETS = [byLetter, byLetterThenCase, byCode];

/** Each alphabet within each way to rank. */
function ordersOf<Item>(ranks: ((item: Item) => number)[], keys: ((item: Item) => string)[]): Order<Item>[] {
  return ranks.flatMap(rank =>
    keys.flatMap(key => ALPHABETS.map(compare => (a: Item, b: Item) => rank(a) - rank(b) || compare(key(a), key(b)))),
  );
}

/** The first order that all the lists keep to. */
function orderShown<Item>(orders: Order<Item>[], lists: Item[][]): Order<Item> | undefined {
  return orders.find(order => lists.every(list => list.every((item, i) => i === 0 || order(list[i - 1]!, item) <= 0)));
}

export type Sortable = Pick<ListedName, 'imported' | 'local' | 'isType'>;

const NAME_ORDERS = ordersOf<Sortable>(
  [() => 0, ({ isType }) => Number(isType), ({ isType }) => -Number(isType)],
  [({ imported }) => imported, ({ local, imported }) => local?.name ?? imported],
);

/** Built-in modules, packages, aliases, parent folders, and the file's own folder. */
const KINDS = [/^(node|bun):/, /^(@?\w)/, /^[^.]/, /^\.\./, /^/];
const kindOf = ({ source }: Import): number => KINDS.findIndex(kind => kind.test(source.value));
const isLocal = (statement: Import): boolean => kindOf(statement) > 1;
const isType = ({ importKind }: Import): boolean => importKind === 'type';

const RANKS = [kindOf, (statement: Import) => Math.max(kindOf(statement), 1)];
const STATEMENT_ORDERS = ordersOf<Import>(
  [0, -1, 1].flatMap(side =>
    RANKS.map(rank => (each: Import) => rank(each) + side * KINDS.length * Number(isType(each))),
  ),
  [({ source }) => source.value],
);

/** Imports on neighbouring lines. One that is there for its effect, or that a comment speaks of, is in none. */
function runsIn(file: SourceFile): Import[][] {
  const runs: Import[][] = [];
  for (const statement of file.program.body) {
    if (statement.type !== 'ImportDeclaration' || statement.specifiers.length === 0) continue;
    const above = file.commentsAbove(statement);
    const isHeader = statement === file.program.body[0] && !above.some(({ value }) => LINE_DIRECTIVE.test(value));
    const rest = file.text.slice(endOf(statement), file.lineEnd(endOf(statement)));
    if ((above.length > 0 && !isHeader) || !file.startsLine(statement) || !/^\s*(\/\/.*)?$/.test(rest)) continue;
    const previous = runs.at(-1)?.at(-1);
    if (previous && file.lineEnd(endOf(previous)) + 1 === file.lineStart(startOf(statement)))
      runs.at(-1)!.push(statement);
    else runs.push([statement]);
  }
  return runs;
}

export interface ImportOrder {
  nameOrder?: Order<Sortable>;
  statementOrder?: Order<Import>;
  /** Imports of types have paragraphs of their own. */
  typesStandApart: boolean;
}

export function detectImportOrder(file: SourceFile, { sortsImports }: FormatSettings): ImportOrder {
  const runs = runsIn(file);
  const lists = importListsOf(file).flatMap(({ form, names }) => (form === 'import' ? [names] : []));
  const showsOrder = sortsImports || runs.some(run => run.length > 1);
  return {
    nameOrder: orderShown<Sortable>(NAME_ORDERS, lists),
    statementOrder: showsOrder ? orderShown(STATEMENT_ORDERS, runs) : undefined,
    typesStandApart: runs.some(run => run.every(isType)) && runs.every(run => run.every(isType) || !run.some(isType)),
  };
}

/** The run that a new import belongs in: the one with the import most like it, on its side of any that is there for its effect. */
function homeOf(file: SourceFile, statement: Import, runs: Import[][], typesStandApart: boolean): Import[] {
  const own = runs.find(run => run.includes(statement))!;
  // A package that has a paragraph to itself stands where the one that it replaces did.
  if (own.length === 1 && !isLocal(statement)) return own;
  const effects = file.find('ImportDeclaration').filter(({ specifiers }) => specifiers.length === 0);
  const sideOf = (each: Import): number => effects.findLastIndex(effect => startOf(effect) < startOf(each));
  const likeness = (other: Import): number =>
    Number(typesStandApart && isType(other) === isType(statement)) * 4 +
    Number(isLocal(other) === isLocal(statement)) * 2 +
    Number(kindOf(other) === kindOf(statement));
  const scoreOf = (run: Import[]): number =>
    Math.max(0, ...run.filter(other => other !== statement && sideOf(other) === sideOf(statement)).map(likeness));
  return runs.reduce((best, run) => (scoreOf(run) > scoreOf(best) ? run : best), own);
}

/** Only imports of modules that `before` did not import move, so the user's modules load in the order that they did. */
export function placeNewImports(before: Import[], file: SourceFile, conventions: ImportOrder): string {
  const { statementOrder: order, typesStandApart } = conventions;
  if (!order) return file.text;
  const keyOf = (statement: Import): string => `${typesStandApart && isType(statement)} ${statement.source.value}`;
  const known = new Set(before.map(keyOf));
  const isNew = (statement: Import): boolean => !known.has(keyOf(statement));
  const runs = runsIn(file);
  const placed = new Map(runs.map(run => [run, run.filter(statement => !isNew(statement))]));
  for (const statement of runs.flat().filter(isNew)) {
    const home = placed.get(homeOf(file, statement, runs, typesStandApart))!;
    home.splice(home.findLastIndex(other => order(other, statement) <= 0) + 1, 0, statement);
  }

  const editor = new Editor(file);
  const linesOf = (first: Import, last = first): [number, number] => [
    file.lineStart(startOf(first)),
    file.lineEnd(endOf(last)),
  ];
  for (const [run, statements] of placed) {
    if (statements.length === run.length && statements.every((statement, i) => statement === run[i])) continue;
    const text = statements.map(statement => file.text.slice(...linesOf(statement))).join('\n');
    if (text === '') editor.removeLines(...linesOf(run[0]!, run.at(-1)));
    else editor.overwrite(...linesOf(run[0]!, run.at(-1)), text);
  }
  return editor.toString();
}
