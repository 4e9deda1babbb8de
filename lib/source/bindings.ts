import type { Binding as BabelBinding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { changedBy, parentOf, unwrap, userOf, type Node } from './ast';

export type Name = t.Identifier | t.JSXIdentifier;

/** A declared name with every place that uses it, in types too. */
export interface Binding {
  name: string;
  identifier: Name;
  kind: BabelBinding['kind'] | 'type';
  /** The declarator, function, class, import specifier, parameter or type declaration. */
  declaration: Node;
  /** The block or function that the name belongs to. */
  scope: Node;
  references: Name[];
  /** Assignments after the declaration. */
  writes: Node[];
}

export const bindingOf = (node?: Node): Binding | undefined => node && (unwrap(node) as { binding?: Binding }).binding;

/** What a variable that is never reassigned was set to. */
export function initializerOf(node?: Node): Node | undefined {
  const binding = bindingOf(node);
  if (binding?.declaration.type !== 'VariableDeclarator' || binding.writes.length > 0) return undefined;
  return (binding.declaration.id === binding.identifier && binding.declaration.init) || undefined;
}

/** Follows local constants to the expression that they stand for. */
export function definitionOf(node: Node, seen = new Set<Node>()): Node {
  const initializer = initializerOf(node);
  return initializer && !seen.has(initializer) ? definitionOf(initializer, seen.add(initializer)) : unwrap(node);
}

export function isExported({ declaration, references }: Binding): boolean {
  const statement = declaration.type === 'VariableDeclarator' ? parentOf(declaration) : declaration;
  const isExport = (node?: Node): boolean => node?.type.startsWith('Export') ?? false;
  return isExport(statement && parentOf(statement)) || references.some(reference => isExport(userOf(reference)));
}

const LABEL_KEYS = new Set(['label', 'imported', 'exported', 'qualifier', 'meta', 'parameterName']);
const SIGNATURE = /^TS(FunctionType|ConstructorType|\w*Signature\w*|Declare(Function|Method))$/;

/** False for property names, labels and the like, which no scope declares. */
function isVariable({ key, listKey, parent, node }: NodePath<Name>): boolean {
  if (key === 'property' || key === 'key') return 'computed' in parent && parent.computed === true;
  if (node.type === 'JSXIdentifier')
    return key === 'object' || (parent.type !== 'JSXAttribute' && /^[A-Z]/.test(node.name));
  if (LABEL_KEYS.has(String(key)) || parent.type === 'PrivateName') return false;
  if (parent.type === 'TSQualifiedName') return key === 'left';
  if (parent.type === 'TSEnumMember') return key !== 'id';
  if (parent.type === 'ExportSpecifier') return !(parentOf(parent) as t.ExportNamedDeclaration).source;
  return !(listKey && SIGNATURE.test(parent.type));
}

const TYPE_DECLARATIONS = new Set(['TSTypeAliasDeclaration', 'TSInterfaceDeclaration']);
const TYPE_USES = new Set(['TSTypeReference', 'TSExpressionWithTypeArguments']);

/** Links each name in a file to its binding. Babel knows the scopes of values; types are taken as file-wide. */
export function linkBindings(names: NodePath<Name>[], program: Node): { bindings: Binding[]; globals: Set<string> } {
  const globals = new Set<string>();
  const values = new Map<BabelBinding, Binding>();
  const types = new Map<string, Binding>();
  const variables = names.filter(isVariable);
  // Babel gives no binding to `constructor(private name)`.
  for (const path of variables) {
    const parameter = path.key === 'left' ? path.parentPath : path;
    if (parameter?.parent.type === 'TSParameterProperty')
      path.scope.getFunctionParent()?.registerBinding('param', parameter);
  }
  for (const { node, parent, key } of variables) {
    if (key !== 'id' || !TYPE_DECLARATIONS.has(parent.type)) continue;
    const use = { references: [], writes: [] };
    types.set(node.name, {
      name: node.name,
      identifier: node,
      kind: 'type',
      declaration: parent,
      scope: program,
      ...use,
    });
  }

  const valueBinding = (path: NodePath<Name>): Binding | undefined => {
    // The name of a function or class is visited inside its own scope, where a parameter could shadow it.
    const ownName = path.key === 'id' && path.parent.type === 'FunctionDeclaration';
    const found = (ownName ? path.scope.parent : path.scope).getBinding(path.node.name);
    if (!found) return undefined;
    const outer =
      found.kind === 'local' && found.path.isClassDeclaration() && found.scope.parent.getBinding(path.node.name);
    const babel = outer || found;
    if (!values.has(babel)) {
      const { identifier, kind, scope, constantViolations } = babel;
      // Babel counts a declaration in a loop as a reassignment.
      const writes = constantViolations.map(({ node }) => node).filter(node => node !== babel.path.node);
      const declared = { name: identifier.name, identifier, kind, declaration: babel.path.node, scope: scope.block };
      values.set(babel, { ...declared, references: [], writes });
    }
    return values.get(babel);
  };

  for (const path of variables) {
    const { node, parent } = path;
    const asType = TYPE_USES.has(parent.type) || TYPE_DECLARATIONS.has(parent.type) ? types.get(node.name) : undefined;
    const binding =
      asType ?? valueBinding(path) ?? (parent.type.startsWith('Export') ? types.get(node.name) : undefined);
    (node as { binding?: Binding }).binding = binding;
    if (!binding) globals.add(node.name);
    else if (node !== binding.identifier) binding.references.push(node);
  }
  return { bindings: [...values.values(), ...types.values()], globals };
}

/** References that read the value, so not the targets of plain assignments. */
export function readsOf(binding: Binding): Name[] {
  return binding.references.filter(reference => {
    const user = userOf(reference);
    return !(user?.type === 'AssignmentExpression' && user.operator === '=' && changedBy(user) === reference);
  });
}
