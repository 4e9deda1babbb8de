import type * as t from '@babel/types';
import { endOf, keyOf, literalText, nameOf, startOf, statementOf, unwrapAwait, type Node } from './ast';
import { perFile, type SourceFile } from './source-file';

export interface ListedName {
  node: Node;
  /** The name in the module that it comes from. */
  imported: string;
  /** What it is called here, or is exported as. Absent for a nested pattern. */
  local?: t.Identifier;
  isType: boolean;
}

/** `import { a } from`, `export { a } from`, or `const { a } =` a `require` or an awaited `import()`. */
export interface ImportList {
  form: 'import' | 'export' | 'require' | 'await';
  statement: Node;
  source: Node;
  specifier: string;
  isType: boolean;
  names: ListedName[];
  /** It also has a default or namespace import. */
  hasModuleName: boolean;
}

/** The string in `require('a')` or `import('a')`. */
export function loadedSource(node: Node): Node | undefined {
  if (node.type !== 'CallExpression') return undefined;
  const loads = node.callee.type === 'Import' || (node.callee.type === 'Identifier' && node.callee.name === 'require');
  return loads && literalText(node.arguments[0]) !== undefined ? node.arguments[0] : undefined;
}

/** False if it has no `require` and no `import()`. */
export const mayLoadModules = (file: SourceFile): boolean => file.hasName('require') || file.find('Import').length > 0;

function listedName(node: t.ImportSpecifier | t.ExportSpecifier): ListedName {
  if (node.type === 'ImportSpecifier')
    return { node, imported: nameOf(node.imported), local: node.local, isType: node.importKind === 'type' };
  const local = node.exported.type === 'Identifier' ? node.exported : undefined;
  return { node, imported: nameOf(node.local), local, isType: node.exportKind === 'type' };
}

function fromDeclaration(statement: t.ImportDeclaration | t.ExportNamedDeclaration): ImportList | undefined {
  const { source, specifiers } = statement;
  if (!source) return undefined;
  const isImport = statement.type === 'ImportDeclaration';
  const names = specifiers
    .filter(node => node.type === 'ImportSpecifier' || node.type === 'ExportSpecifier')
    .map(listedName);
  const isType = (isImport ? statement.importKind : statement.exportKind) === 'type';
  const hasModuleName = names.length < specifiers.length;
  return {
    form: isImport ? 'import' : 'export',
    statement,
    source,
    specifier: source.value,
    isType,
    names,
    hasModuleName,
  };
}

function fromDestructuring(statement: t.VariableDeclaration): ImportList | undefined {
  const [declarator, ...others] = statement.declarations;
  if (declarator?.id.type !== 'ObjectPattern' || !declarator.init || others.length > 0) return undefined;
  const source = loadedSource(unwrapAwait(declarator.init));
  const { properties } = declarator.id;
  if (!source || statementOf(statement) !== statement || properties.some(node => keyOf(node) === undefined))
    return undefined;
  const names = (properties as t.ObjectProperty[]).map(node => ({
    node,
    imported: keyOf(node) ?? '',
    local: node.value.type === 'Identifier' ? node.value : undefined,
    isType: false,
  }));
  const form = declarator.init.type === 'AwaitExpression' ? 'await' : 'require';
  return { form, statement, source, specifier: literalText(source) ?? '', isType: false, names, hasModuleName: false };
}

export const importListsOf = perFile((file): readonly ImportList[] =>
  [
    ...file.find('ImportDeclaration', 'ExportNamedDeclaration').map(fromDeclaration),
    ...(mayLoadModules(file) ? file.find('VariableDeclaration').map(fromDestructuring) : []),
  ]
    .filter(list => list !== undefined)
    .sort((a, b) => startOf(a.statement) - startOf(b.statement)),
);

/** The offsets of the list's `{` and of what follows its `}`. */
export function bracesOf(file: SourceFile, { statement, source }: ImportList): [start: number, end: number] {
  let head = file.text.slice(startOf(statement), startOf(source));
  for (const comment of file.commentsBetween(startOf(statement), startOf(source))) {
    const [from, to] = [startOf(comment) - startOf(statement), endOf(comment) - startOf(statement)];
    head = head.slice(0, from) + ' '.repeat(to - from) + head.slice(to);
  }
  return [startOf(statement) + head.indexOf('{'), startOf(statement) + head.lastIndexOf('}') + 1];
}

export function printListedName(form: ImportList['form'], imported: string, local: string, isType = false): string {
  const alias = imported === local ? '' : `${form === 'import' || form === 'export' ? ' as' : ':'} ${local}`;
  return `${isType ? 'type ' : ''}${imported}${alias}`;
}
