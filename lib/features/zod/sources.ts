// Where a value is written out, found by the names alone. The flow follows neither numbers nor enums.
import type * as t from '@babel/types';
import { closure } from '../../collections';
import { isDeclared } from '../../flow/values';
import { fact, type Analysis } from '../../mcp/analysis';
import {
  isMember,
  keyOf,
  literalText,
  nameOf,
  parentOf,
  propertyNamed,
  type Member,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf, initializerOf, isExported } from '../../source/bindings';
import { importListsOf } from '../../source/import-list';
import { fileOf, type SourceFile } from '../../source/source-file';

const filesByPath = fact(({ files }) => new Map(files.map(file => [file.path, file])));

const changedKeys = fact(
  ({ files }) => new Set(files.flatMap(file => file.find('AssignmentExpression').map(({ left }) => keyOf(left)))),
);

/** Follows constants, imports, and members of object literals and enums. */
export function sourceOf(analysis: Analysis, expression: Node, seen = new Set<Node>()): Node {
  const node = definitionOf(expression);
  const next = isMember(node) ? memberSource(analysis, node, seen) : importedSource(analysis, node);
  return next && !seen.has(next) ? sourceOf(analysis, next, seen.add(next)) : node;
}

function memberSource(analysis: Analysis, member: Member, seen: Set<Node>): Node | undefined {
  const key = keyOf(member);
  if (key === undefined || seen.has(member)) return undefined;
  const enumMember = enumMembersOf(analysis, member.object)?.find(({ id }) => nameOf(id) === key);
  if (enumMember) return enumMember.initializer ?? undefined;
  const literal = sourceOf(analysis, member.object, seen.add(member));
  const isAlone = analysis.flow.knownValuesOf(member.object).filter(value => !isDeclared(value)).length === 1;
  if (literal.type !== 'ObjectExpression' || !isAlone || changedKeys(analysis).has(key)) return undefined;
  const property = propertyNamed(literal, key);
  const later = property ? literal.properties.slice(literal.properties.indexOf(property)) : [];
  return later.every(each => keyOf(each) !== undefined) ? property?.value : undefined;
}

export function enumMembersOf(analysis: Analysis, node: Node): t.TSEnumMember[] | undefined {
  if (node.type !== 'Identifier') return undefined;
  const { files, name } = exportersOf(analysis, node) ?? { files: [fileOf(node)], name: node.name };
  const [declared, other] = files.flatMap(file => file.find('TSEnumDeclaration')).filter(({ id }) => id.name === name);
  return other ? undefined : declared?.members;
}

function importedSource(analysis: Analysis, node: Node): Node | undefined {
  const { files = [], name = '' } = exportersOf(analysis, node) ?? {};
  const [declared, other] = files
    .flatMap(file => file.bindingsNamed(name))
    .filter(binding => binding.scope.type === 'Program' && isExported(binding));
  return other ? undefined : initializerOf(declared?.identifier);
}

/** For an imported name, the file that it comes from and those whose exports that file passes on. */
function exportersOf(analysis: Analysis, node: Node): { files: SourceFile[]; name: string } | undefined {
  const declaration = bindingOf(node)?.declaration;
  if (declaration?.type !== 'ImportSpecifier') return undefined;
  const name = nameOf(declaration.imported);
  const loadedBy = (statement: Node | undefined): SourceFile[] => {
    const specifier = statement && 'source' in statement ? literalText(statement.source) : undefined;
    const target = statement && specifier && analysis.project.resolve(fileOf(statement).path, specifier);
    const file = target && 'path' in target && filesByPath(analysis).get(target.path);
    return file ? [file] : [];
  };
  const reExports = (file: SourceFile): Node[] => [
    ...file.find('ExportAllDeclaration'),
    ...importListsOf(file)
      .filter(({ form, names }) => form === 'export' && names.some(({ imported }) => imported === name))
      .map(({ statement }) => statement),
  ];
  return { files: [...closure(loadedBy(parentOf(declaration)), file => reExports(file).flatMap(loadedBy))], name };
}
