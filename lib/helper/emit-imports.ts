// The imports at the top of a new helper file. Their quotes and indentation are still those of the parts.
import { groupBy } from '../collections';
import type { Conventions } from '../source/conventions';
import { printListedName } from '../source/import-list';
import type { Sortable } from '../source/import-order';
import { printList } from '../source/print';
import type { Style } from '../source/style';
import type { ImportedName } from './emit-parts';

export type Form = 'import' | 'require';

const typesLast = (a: Sortable, b: Sortable): number =>
  Number(a.isType) - Number(b.isType) || (a.imported.toLowerCase() < b.imported.toLowerCase() ? -1 : 1);

export function printImports(imports: ImportedName[], form: Form, style: Style, conventions: Conventions): string {
  const keyOf = ({ specifier, isType }: ImportedName): string =>
    `${Number(!specifier.startsWith('node:'))} ${specifier} ${conventions.separatesTypes && !isType}`;
  return [...groupBy(imports, keyOf)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, names]) => printImport(names, form, style, conventions))
    .join('\n');
}

function printImport(names: ImportedName[], form: Form, style: Style, conventions: Conventions): string {
  const { specifier } = names[0]!;
  const onlyTypes = names.every(({ isType }) => isType);
  const items = names
    .map(({ name, isType }) => ({ imported: name, isType }))
    .sort(conventions.nameOrder ?? typesLast)
    .map(({ imported, isType }) => printListedName(form, imported, imported, isType && !onlyTypes));
  const around = (list: string): string =>
    form === 'require'
      ? `const ${list} = require('${specifier}')${style.semicolon}`
      : `import ${onlyTypes ? 'type ' : ''}${list} from '${specifier}'${style.semicolon}`;
  return around(printList(items, around(''), { ...style, indent: '  ' }, conventions));
}
