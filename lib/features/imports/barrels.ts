// `export * from` a v1 module. The names that the project takes through it must all still come out, as they were called.
import type * as t from '@babel/types';
import { getOrCreate, groupBy } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { entriesFor, homeOf } from '../../sdk/homes';
import { parseSpecifier, v2Specifier } from '../../sdk/specifier';
import { endOf, nameOf, parentOf } from '../../source/ast';
import { bindingOf } from '../../source/bindings';
import { importListsOf, printListedName } from '../../source/import-list';
import { printBraces } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';

/** By v1 specifier: each name that some file imports through another, and whether only as a type. */
const namesThroughBarrels = fact(({ files, flow }) => {
  const names = new Map<string, Map<string, boolean>>();
  const lists = files.flatMap(importListsOf).filter(({ specifier }) => !parseSpecifier(specifier));
  for (const { imported, local } of lists.flatMap(list => list.names)) {
    const uses = bindingOf(local)?.references ?? [];
    const isType = uses.length > 0 && uses.every(use => parentOf(use)?.type === 'TSTypeReference');
    for (const value of flow.knownValuesOf(local)) {
      if (value.kind !== 'import' || value.name !== imported) continue;
      const known = getOrCreate(names, value.module, () => new Map<string, boolean>());
      known.set(imported, isType && (known.get(imported) ?? true));
    }
  }
  return names;
});

export function moveBarrels(edit: FileEdit, analysis: Analysis): void {
  const { file } = edit;
  const stars = file.find('ExportAllDeclaration').filter(({ source }) => parseSpecifier(source.value)?.isV1);
  if (stars.length === 0) return;
  const { style } = edit;
  const surroundings = analysis.project.surroundingsOf(file.path);
  const exported = new Set(file.find('ExportSpecifier').map(specifier => nameOf(specifier.exported)));
  const starred = new Set<string>();
  const otherSide = surroundings.side === 'server' ? 'client' : 'server';

  const namedExports = ({ source }: t.ExportAllDeclaration, module: string, prefix?: string): string[] => {
    const items = [...(namesThroughBarrels(analysis).get(source.value) ?? [])].flatMap(([name, isType]) => {
      const home = homeOf(module, name, surroundings);
      const comesByStar = home?.name === name && starred.has(home.entry);
      // The flow lets any SDK name through any star, so a name that this module never had is left to the others.
      const isForeign = !home && stars.length > 1;
      if (comesByStar || isForeign || exported.has(name)) return [];
      exported.add(name);
      const from = home ? v2Specifier(home.entry, prefix) : source.value;
      return [{ from, text: printListedName('export', home?.name ?? name, name, isType) }];
    });
    return [...groupBy(items, ({ from }) => from)].map(
      ([from, group]) =>
        `export ${printBraces(
          group.map(({ text }) => text),
          style,
        )} from ${edit.string(from)}${style.semicolon}`,
    );
  };

  const plans = stars.map(star => {
    const { module = '', prefix } = parseSpecifier(star.source.value) ?? {};
    const [entry] = entriesFor(module, surroundings.side);
    // The server and client packages share most names, so two stars would clash.
    const keepsStar = !starred.has(entry) && entry !== otherSide;
    if (keepsStar) starred.add(entry);
    return { star, module, prefix, entry: keepsStar ? entry : undefined };
  });
  for (const { star, module, prefix, entry } of plans) {
    const named = namedExports(star, module, prefix);
    if (entry) {
      edit.replace(star.source, edit.string(v2Specifier(entry, prefix)));
      edit.insertAt(endOf(star), named.map(statement => `\n${statement}`).join(''));
    } else if (named.length > 0) edit.replace(star, named.join('\n'));
    else edit.removeStatement(star);
  }
}
