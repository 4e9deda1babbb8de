// Gives the imports that an edit has changed the form that the file's author would: one for a module, sorted, not too wide.
import { groupBy } from '../collections';
import { endOf, parentOf, startOf, type Node } from './ast';
import type { EarlierImports } from './earlier-imports';
import { Editor } from './editor';
import { bracesOf, importListsOf, printListedName, type ImportList } from './import-list';
import { placeNewImports, type Sortable } from './import-order';
import { LINE_DIRECTIVE } from './layout/layout';
import { printBlock, printBraces, printList } from './print';
import { SourceFile } from './source-file';

interface Item extends Sortable {
  above: string[];
  beside: string[];
}

const importsIn = (file: SourceFile): ImportList[] =>
  importListsOf(file).filter(
    ({ form, statement, names }) => form === 'import' && names.length > 0 && parentOf(statement)?.type === 'Program',
  );

const textsOfImports = (file: SourceFile): string[] => file.find('ImportDeclaration').map(node => file.textOf(node));

/** `text` is that of `after`, perhaps without some imports. Only its part up to the last import is parsed. */
export function tidyImports(before: EarlierImports, after: SourceFile, text: string): string {
  const old = before.statements;
  if (text === after.text && textsOfImports(after).every(each => old.has(each))) return text;
  const { body } = after.program;
  const next = body[body.findLastIndex(({ type }) => type === 'ImportDeclaration') + 1];
  const rest = next ? after.text.slice(startOf(next)) : '';
  const tail = text.endsWith(rest) ? rest : '';

  const head = text.slice(0, text.length - tail.length);
  // Where a blank line sets the rest apart, no edit of an import looks at it, and so the tree at hand will do.
  const isAtHand = text === after.text && head.endsWith('\n\n');
  const file = isAtHand ? after : new SourceFile(after.path, head);
  const headOf = (edited: string): string => edited.slice(0, edited.length - (file.text.length - head.length));
  const merged = headOf(mergeLists(before, file, list => !old.has(file.textOf(list.statement))));
  const place = (within: SourceFile): string => placeNewImports([...old.values()], within, before.conventions);
  return (merged === head ? headOf(place(file)) : place(new SourceFile(after.path, merged))) + tail;
}

function mergeLists(before: EarlierImports, file: SourceFile, isChanged: (list: ImportList) => boolean): string {
  const editor = new Editor(file);
  const layout = before.conventions;
  const keyOf = ({ specifier, isType, statement, source }: ImportList): string =>
    [
      specifier,
      layout.separatesTypes && isType,
      file.text.slice(endOf(source), endOf(statement)).replace(';', ''),
    ].join();
  const guests: Node[] = [];
  for (const lists of groupBy(importsIn(file), keyOf).values()) {
    if (!lists.some(isChanged)) continue;
    const staysApart = (list: ImportList): boolean => list.hasModuleName || hasDirective(file, list.statement);
    // A module of the project has to load when it did.
    const pinned = lists.find(list => staysApart(list) && !list.specifier.startsWith('.'));
    const host = pinned ?? lists.find(list => !list.isType) ?? lists[0]!;
    const joining = lists.filter(list => list !== host && !staysApart(list));
    reprint(editor, before, host, joining);
    guests.push(...joining.map(({ statement }) => statement));
  }
  for (const guest of guests.sort((a, b) => startOf(a) - startOf(b))) removeWithComments(editor, guest);
  return editor.toString();
}

/** A comment above the first statement is about the file. */
function commentsAround(file: SourceFile, statement: Node): SourceFile['comments'] {
  const above = statement === file.program.body[0] ? [] : file.commentsAbove(statement);
  return [...above, ...file.commentsBetween(startOf(statement), file.lineEnd(endOf(statement)))];
}

const hasDirective = (file: SourceFile, statement: Node): boolean =>
  [...file.commentsAbove(statement), ...commentsAround(file, statement)].some(({ value }) =>
    LINE_DIRECTIVE.test(value),
  );

/** Each comment goes with the name that it follows on its line, or else with the next one. */
function itemsOf(file: SourceFile, list: ImportList, comments: SourceFile['comments']): Item[] {
  const items = list.names.map(({ imported, local, isType }): Item => ({
    imported,
    local,
    isType: isType || list.isType,
    above: [],
    beside: [],
  }));
  for (const comment of comments) {
    const next = list.names.findIndex(({ node }) => startOf(node) > startOf(comment));
    const previous = (next === -1 ? items.length : next) - 1;
    if (previous >= 0 && (next === -1 || !file.startsLine(comment))) items[previous]!.beside.push(file.textOf(comment));
    else items[next]!.above.push(file.textOf(comment));
  }
  return items;
}

function reprint(editor: Editor, before: EarlierImports, host: ImportList, guests: ImportList[]): void {
  const { file } = editor;
  const { style, conventions: layout } = before;
  const [open, close] = bracesOf(file, host);
  const items = [
    ...itemsOf(file, host, file.commentsBetween(open, close)),
    ...guests.flatMap(guest => itemsOf(file, guest, commentsAround(file, guest.statement))),
  ];
  // `import { type A }` still loads the module under `verbatimModuleSyntax`.
  const onlyTypes = !host.hasModuleName && items.every(({ isType }) => isType);
  const sorted = layout.nameOrder ? items.toSorted(layout.nameOrder) : items;
  const head = file.text
    .slice(startOf(host.statement), open)
    .replace(/^import\s+(type\b\s*)?(?=$|\/)/, onlyTypes ? 'import type ' : 'import ');
  const texts = sorted.map(({ imported, local, isType }) =>
    printListedName('import', imported, local!.name, isType && !onlyTypes),
  );
  const isSame = texts.join() === host.names.map(({ node }) => file.textOf(node)).join();
  const hasComments = sorted.some(({ above, beside }) => above.length + beside.length > 0);
  // One name needs no block, even if it had others beside it for a while.
  const isBlock =
    file.text.slice(open, close).includes('\n') && (texts.length > 1 || hasDirective(file, host.statement));
  const keepsLines = !layout.isFormatted && (isBlock || hasDirective(file, host.statement));
  if (isSame && (hasComments || keepsLines)) return;

  const indent = file.indentOf(host.statement);
  const around = indent + head + file.text.slice(close, endOf(host.statement));
  const lines = sorted.flatMap(({ above, beside }, i) => [
    ...above,
    [texts[i] + (i < texts.length - 1 ? ',' : style.trailingComma), ...beside].join(' '),
  ]);
  const isFlat = keepsLines && !isBlock;
  const list =
    hasComments || (keepsLines && isBlock)
      ? printBlock(lines, indent, style)
      : isFlat
        ? printBraces(texts, style)
        : printList(texts, around, style, layout);
  if (head + list !== file.text.slice(startOf(host.statement), close))
    editor.overwrite(startOf(host.statement), close, head + list);
}

function removeWithComments(editor: Editor, statement: Node): void {
  const { file } = editor;
  const parts = [statement, ...commentsAround(file, statement)];
  const [start, end] = [Math.min(...parts.map(startOf)), Math.max(...parts.map(endOf))];
  const [from, to] = [file.lineStart(start), file.lineEnd(end)];
  if ((file.text.slice(from, start) + file.text.slice(end, to)).trim() === '') editor.removeLines(from, to);
  else editor.overwrite(start, end, '');
}
