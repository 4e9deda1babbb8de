// Links each name in a file to its binding. Values have scopes; types are taken as file-wide.
import type * as t from '@babel/types';
import { parentOf, type Node } from './ast';
import type { Binding, Name } from './bindings';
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

/** `names` are all the identifiers of `program`, whose nodes know their parents. */
export function linkBindings(program: t.Program, names: Name[]): { bindings: Binding[]; globals: Set<string> } {
  const variables = names.filter(isVariable);
  const scopes = new Scopes(variables);
  const types = typeBindings(variables, program);
  const values = new Set<Binding>();
  const globals = new Set<string>();
  for (const node of variables) {
    const { type } = parentOf(node)!;
    const asType = TYPE_USES.has(type) || TYPE_DECLARATIONS.has(type) ? types.get(node.name) : undefined;
    const asValue = asType ? undefined : scopes.bindingOf(node);
    if (asValue) values.add(asValue);
    const binding = asType ?? asValue ?? (type.startsWith('Export') ? types.get(node.name) : undefined);
    (node as { binding?: Binding }).binding = binding;
    if (!binding) globals.add(node.name);
    else if (node !== binding.identifier) binding.references.push(node);
  }
  return { bindings: [...values, ...types.values()], globals };
}

const isAt = (node: Node, key: string): boolean => parentOf(node)?.[key as keyof Node] === (node as unknown);

/** False for property names, labels and the like, which no scope declares. */
function isVariable(node: Name): boolean {
  const parent = parentOf(node)!;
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

function typeBindings(variables: Name[], scope: t.Program): Map<string, Binding> {
  const types = new Map<string, Binding>();
  for (const identifier of variables) {
    const [{ name }, declaration] = [identifier, parentOf(identifier)!];
    if (!TYPE_DECLARATIONS.has(declaration.type) || !isAt(identifier, 'id')) continue;
    types.set(name, { name, identifier, kind: 'type', declaration, scope, references: [], writes: [] });
  }
  return types;
}
