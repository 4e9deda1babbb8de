// Rewrites `import { a }`, `export { a } from` and destructured `require` and `import()`.
import { groupBy } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { parseSpecifier } from '../../sdk/specifier';
import { endOf, parentOf, startOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { bracesOf, importListsOf, printListedName, type ImportList } from '../../source/import-list';
import { printList } from '../../source/print';
import { removeImport } from '../../source/type-directives';
import type { FileEdit } from '../../transform/file-edit';
import { dropExpectedError } from './expected-errors';
import { planTargets, spelledOut, type Move, type Target } from './list-plan';
import { dropTypeArguments } from './type-arguments';

export function moveLists(edit: FileEdit, { project }: Analysis): void {
  const { file } = edit;
  const sdkLists = importListsOf(file).filter(list => list.names.length > 0 && parseSpecifier(list.specifier));
  for (const lists of groupBy(sdkLists, ({ statement }) => parentOf(statement)).values()) {
    if (!lists.some(({ specifier }) => parseSpecifier(specifier)?.isV1)) continue;
    const targets = planTargets(file, lists, project.surroundingsOf(file.path));
    for (const list of lists) {
      spellOutTypes(edit, list);
      rewriteList(
        edit,
        list,
        targets.filter(({ at }) => at === list),
      );
    }
  }
}

function spellOutTypes(edit: FileEdit, list: ImportList): void {
  for (const listed of list.names) {
    const text = spelledOut(list, listed);
    if (text) for (const use of bindingOf(listed.local)?.references ?? []) edit.replace(use, text);
  }
}

function rewriteList(edit: FileEdit, list: ImportList, targets: Target[]): void {
  const { file } = edit;
  const [own, ...others] = targets;
  if (!own) return removeImport(edit, list.statement);
  if (!parseSpecifier(own.specifier)?.isV1 && own.specifier !== list.specifier) dropExpectedError(edit, list.source);

  const [open, close] = bracesOf(file, list);
  const [head, middle, tail] = [
    file.text.slice(startOf(list.statement), open),
    file.text.slice(close, startOf(list.source)),
    file.text.slice(endOf(list.source), endOf(list.statement)),
  ];
  const sourceFor = ({ specifier }: Target): string => file.textOf(list.source).replace(list.specifier, specifier);
  const indent = file.indentOf(list.statement);
  const bracesFor = (target: Target, items: string[]): string =>
    printList(items, indent + head + middle + sourceFor(target) + tail, edit.style, edit.layout);

  const items = own.moves.map(move => printMove(edit, move));
  const isUnchanged = items.join() === list.names.map(({ node }) => file.textOf(node)).join();
  if (!isUnchanged && (list.hasModuleName || file.commentsBetween(open, close).length > 0))
    editInPlace(edit, list, own, items);
  else if (!isUnchanged) edit.overwrite(open, close, bracesFor(own, items));
  edit.replace(list.source, sourceFor(own));

  const statements = others.map(target => {
    const braces = bracesFor(
      target,
      target.moves.map(move => printMove(edit, move)),
    );
    return `\n${indent}${list.hasModuleName ? 'import ' : head}${braces}${middle}${sourceFor(target)}${tail}`;
  });
  const rest = file.text.slice(endOf(list.statement), file.lineEnd(endOf(list.statement)));
  const isCommented = /^\s*(\/\/|\/\*.*\*\/\s*$)/.test(rest);
  if (statements.length > 0)
    edit.insertAt(endOf(list.statement) + (isCommented ? rest.length : 0), statements.join(''));
}

function editInPlace(edit: FileEdit, list: ImportList, { moves }: Target, items: string[]): void {
  const nodes = list.names.map(({ node }) => node);
  const kept: Node[] = moves.filter(({ from }) => from === list).map(({ listed }) => listed.node);
  kept.forEach((node, i) => edit.replace(node, items[i] ?? ''));
  edit.removeItems(
    nodes.filter(node => !kept.includes(node)),
    nodes,
  );
  if (items.length > kept.length) edit.appendItems(kept.at(-1)!, items.slice(kept.length));
}

/** The name as its new list has it. Its uses take a new name too, unless that would collide or change an export. */
function printMove(edit: FileEdit, { listed, from, name }: Move): string {
  const { file } = edit;
  const { imported, local, isType, node } = listed;
  if (name === imported) return file.textOf(node);
  if (!local) return file.textOf(node).replace(imported, name);
  const binding = from.form === 'export' ? undefined : bindingOf(local);
  for (const use of binding?.references ?? []) dropTypeArguments(edit, parentOf(use), name);
  const takesName = binding && local.name === imported && canRename(edit, binding, name);
  if (takesName) for (const use of binding.references) edit.rename(use, name);
  return printListedName(from.form, name, takesName ? name : local.name, isType);
}

function canRename({ file }: FileEdit, binding: Binding, name: string): boolean {
  const asJsDocType = new RegExp(`\\{[^}]*\\b${binding.name}\\b`);
  const isInJsDoc =
    !file.isTypeScript && file.comments.some(({ value }) => value.startsWith('*') && asJsDocType.test(value));
  return !isInJsDoc && !file.hasName(name);
}
