// What a type annotation says of a value. It stands in where the code that makes the value is out of sight.
import { words } from '../collections';
import { ancestorsOf, annotationOf, keyOf, literalText, type Node } from '../source/ast';
import { bindingOf } from '../source/bindings';
import { callBack } from './calls';
import type { Cell } from './cells';
import type { Links } from './links';
import { read } from './properties';
import { ELEMENT, NOTHING, SOME_TEXT, type Holder, type Value } from './values';

const TRANSPARENT = words('Promise Awaited Readonly Partial Required NonNullable Pick Omit');
const COLLECTIONS = { Array: 'list', ReadonlyArray: 'list', Set: 'list', Map: 'map', Record: 'object' } as const;

export function typeCell(linker: Links, node: Node | undefined | null): Cell {
  const { graph } = linker;
  const known = node && graph.nodeCells.get(node);
  if (!node || known) return known || graph.cell();
  // Stored before it is filled, as types can refer to themselves.
  const cell = graph.setCellOf(node, graph.cell());
  fill(linker, node, cell);
  return cell;
}

function fill(linker: Links, node: Node, cell: Cell): unknown {
  const { graph } = linker;
  const include = (...types: (Node | undefined | null)[]): void =>
    types.forEach(type => cell.receive(typeCell(linker, type)));
  switch (node.type) {
    case 'TSStringKeyword':
      return cell.add(SOME_TEXT);
    case 'TSUndefinedKeyword':
      return cell.add(NOTHING);
    case 'TSUnionType':
    case 'TSIntersectionType':
      return include(...node.types);
    case 'TSParenthesizedType':
    case 'TSTypeOperator':
    case 'TSTypeAliasDeclaration':
      return include(node.typeAnnotation);
    case 'TSInterfaceDeclaration':
      return include(node.body, ...(node.extends ?? []));
    case 'TSInterfaceBody':
    case 'TSTypeLiteral':
      return cell.add(graph.holder({ kind: 'object', node, declared: true }));
    case 'TSArrayType':
      return cell.add(declaredCollection(linker, 'list', node, node.elementType));
    case 'TSFunctionType':
    case 'TSMethodSignature':
      typeCell(linker, annotationOf(node));
      return cell.add({ kind: 'signature', node });
    case 'TSTypeQuery':
      return cell.receive(nameCell(linker, node.exprName));
    case 'TSIndexedAccessType': {
      const key = node.indexType.type === 'TSLiteralType' ? literalText(node.indexType.literal) : undefined;
      return cell.receive(read(graph, typeCell(linker, node.objectType), key));
    }
    case 'TSTypeReference':
      return fillFromName(linker, node, node.typeName, node.typeParameters?.params ?? [], cell);
    case 'TSExpressionWithTypeArguments':
      return fillFromName(linker, node, node.expression, node.typeParameters?.params ?? [], cell);
    case 'TSImportType':
      return fillFromName(linker, node, node, [], cell);
    default:
      return undefined;
  }
}

/** What `A`, `ns.A` or `import('m').A` names. */
export function nameCell(linker: Links, name: Node): Cell {
  if (name.type === 'TSQualifiedName') return read(linker.graph, nameCell(linker, name.left), name.right.name);
  if (name.type !== 'TSImportType') return linker.cellOf(name);
  const module = linker.moduleCell(name, name.argument.value);
  return name.qualifier?.type === 'Identifier' ? read(linker.graph, module, name.qualifier.name) : module;
}

function fillFromName(linker: Links, node: Node, name: Node, args: Node[], cell: Cell): unknown {
  const { graph } = linker;
  const builtin = name.type === 'Identifier' && !bindingOf(name) ? name.name : '';
  if (TRANSPARENT.has(builtin)) return cell.receive(typeCell(linker, args[0]));
  if (builtin === 'ReturnType')
    return typeCell(linker, args[0]).each(value => cell.receive(resultOf(linker, node, value)));
  if (Object.hasOwn(COLLECTIONS, builtin)) {
    return cell.add(declaredCollection(linker, COLLECTIONS[builtin as keyof typeof COLLECTIONS], node, args.at(-1)));
  }
  const constraint = constraintOf(name);
  if (constraint) return cell.receive(typeCell(linker, constraint));

  return nameCell(linker, name).each(value => {
    const modelled = graph.model.typedAs(graph, value, node);
    if (modelled) cell.add(modelled);
    else if (value.kind === 'type') cell.receive(typeCell(linker, value.node));
    else if (value.kind === 'class')
      cell.add(graph.holder({ kind: 'instance', node: value.node })).receive(graph.slot(value.node, 'traits'));
  });
}

function resultOf({ graph }: Links, node: Node, callee: Value): Cell {
  return callee.kind === 'function' ? graph.port(callee.node) : callBack(graph, node, { cell: graph.cell(callee) });
}

/** The `extends` of the type parameter that a name refers to. */
function constraintOf(name: Node): Node | undefined {
  if (name.type !== 'Identifier' || bindingOf(name)) return undefined;
  for (const ancestor of ancestorsOf(name)) {
    const declared = (ancestor as { typeParameters?: Node | null }).typeParameters;
    const parameter =
      declared?.type === 'TSTypeParameterDeclaration' && declared.params.find(param => param.name === name.name);
    if (parameter) return parameter.constraint ?? undefined;
  }
  return undefined;
}

/** Fills the fields of an interface or a type literal. */
export function openDeclared(linker: Links, object: Holder): void {
  const { node } = object;
  if (node.type !== 'TSInterfaceBody' && node.type !== 'TSTypeLiteral') return;
  for (const member of node.type === 'TSInterfaceBody' ? node.body : node.members) {
    const key = member.type === 'TSIndexSignature' ? ELEMENT : keyOf(member);
    if (key === undefined) continue;
    const field = linker.graph.field(object, key);
    field.receive(typeCell(linker, member.type === 'TSMethodSignature' ? member : annotationOf(member)));
    if ('optional' in member && member.optional) field.add(NOTHING);
  }
}

function declaredCollection(linker: Links, kind: 'list' | 'map' | 'object', node: Node, element?: Node): Value {
  const collection = linker.graph.holder({ kind, node, declared: true });
  linker.graph.field(collection, ELEMENT).receive(typeCell(linker, element));
  return collection;
}
