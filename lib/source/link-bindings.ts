// Links each name in a file to its binding. Values have scopes; types are taken as file-wide.
import type * as t from '@babel/types';
import { groupBy } from '../collections';
import { parentOf, startOf, type Node } from './ast';
import type { Binding, Name } from './bindings';
import type { Tree } from './read-tree';
import { Scopes } from './scopes';

/** Where a node has a name that is no variable. */
const LABEL_KEYS = new Map([
  ['LabeledStatement', 'label'],
  ['BreakStatement', 'label'],
  ['ContinueStatement', 'label'],
  ['TSNamedTupleMember', 'label'],
  ['ImportSpecifier', 'imported'],
  ['ExportSpecifier', 'exported'],
  ['ExportNamespaceSpecifier', 'exported'],
  ['MetaProperty', 'meta'],
  ['PrivateName', 'id'],
  ['TSEnumMember', 'id'],
  ['TSImportType', 'qualifier'],
  ['TSQualifiedName', 'right'],
  ['TSTypePredicate', 'parameterName'],
]);
const SIGNATURE = /^TS(FunctionType|ConstructorType|\w*Signature\w*|Declare(Function|Method))$/;
const TYPE_DECLARATIONS = new Set(['TSTypeAliasDeclaration', 'TSInterfaceDeclaration']);
const TYPE_USES = new Set(['TSTypeReference', 'TSExpressionWithTypeArguments']);

export interface Linked {
  bindings: Binding[];
  byName: Map<string, Binding[]>;
  globals: Set<string>;
}

export function linkBindings({ program, names, byType }: Tree): Linked {
  const kept = names.map(keptBindingOf);
  const variables = names.filter((name, i) => !kept[i] && isVariable(name));
  const scopes = new Scopes(program, variables);
  const types = typeBindings(byType, program);
  const values = new Set<Binding>();
  const globals = new Set<string>();
  let next = 0;
  for (let i = 0; i < names.length; i++) {
    const node = names[i]!;
    if (kept[i]) values.add(kept[i]!);
    if (node !== variables[next]) continue;
    next++;
    const { type } = parentOf(node)!;
    const asType =
      types.size > 0 && (TYPE_USES.has(type) || TYPE_DECLARATIONS.has(type)) ? types.get(node.name) : undefined;
    const asValue = asType ? undefined : scopes.bindingOf(node);
    if (asValue) values.add(asValue);
    const binding = asType ?? asValue ?? (type.startsWith('Export') ? types.get(node.name) : undefined);
    (node as { binding?: Binding }).binding = binding;
    if (!binding) globals.add(node.name);
    else if (node !== binding.identifier) binding.references.push(node);
  }
  const bindings = [...values, ...types.values()];
  return { bindings, byName: groupBy(bindings, ({ name }) => name), globals };
}

/** A declaration that an edit has not touched comes with its own variables linked. */
function keptBindingOf(name: Name): Binding | undefined {
  const { binding } = name as { binding?: Binding };
  return binding && binding.scope.type !== 'Program' ? binding : undefined;
}

const isAt = (node: Node, key: string): boolean => parentOf(node)?.[key as keyof Node] === (node as unknown);

/** False for property names, labels and the like, which no scope declares. */
function isVariable(node: Name): boolean {
  const parent = parentOf(node)!;
  const { type } = parent;
  // Most names stand in one of these, and `names` has none of their fixed keys.
  if (type === 'MemberExpression' || type === 'CallExpression' || type === 'ObjectProperty') return true;
  const { property, key, computed } = parent as { property?: Node; key?: Node; computed?: boolean };
  if (property === node || key === node) return computed === true;
  if (node.type === 'JSXIdentifier')
    return isAt(node, 'object') || (parent.type !== 'JSXAttribute' && /^[A-Z]/.test(node.name));
  if (parent.type === 'ExportSpecifier' && parent.local === node)
    return !(parentOf(parent) as t.ExportNamedDeclaration).source;
  const label = LABEL_KEYS.get(parent.type);
  if (label) return !isAt(node, label);
  return !(parent.type.startsWith('TS') && SIGNATURE.test(parent.type)) || isAt(node, 'id');
}

function typeBindings(byType: Tree['byType'], scope: t.Program): Map<string, Binding> {
  const types = new Map<string, Binding>();
  const [aliases = [], interfaces = []] = [...TYPE_DECLARATIONS].map(type => byType.get(type));
  const declarations = aliases.concat(interfaces) as t.TSTypeAliasDeclaration[];
  for (const declaration of declarations.sort((a, b) => startOf(a) - startOf(b))) {
    const identifier = declaration.id;
    const { name } = identifier;
    types.set(name, { name, identifier, kind: 'type', declaration, scope, references: [], writes: [] });
  }
  return types;
}
