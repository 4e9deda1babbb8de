// Links each name in a file to its binding. Babel knows the scopes of values; types are taken as file-wide.
import traverse, { type Binding as BabelBinding, type NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { getOrCreate } from '../collections';
import { parentOf, type Node } from './ast';
import type { Binding, Name } from './bindings';

const LABEL_KEYS = ['label', 'imported', 'exported', 'qualifier', 'meta', 'parameterName'];
const SIGNATURE = /^TS(FunctionType|ConstructorType|\w*Signature\w*|Declare(Function|Method))$/;
const TYPE_DECLARATIONS = new Set(['TSTypeAliasDeclaration', 'TSInterfaceDeclaration']);
const TYPE_USES = new Set(['TSTypeReference', 'TSExpressionWithTypeArguments']);

/** `names` are all the identifiers of `ast`, whose nodes know their parents. */
export function linkBindings(ast: t.File, names: Name[]): { bindings: Binding[]; globals: Set<string> } {
  // Entering the program builds every scope. Going on to visit each name would take as long again.
  traverse(ast, { Program: path => path.stop() });
  const variables = names.filter(isVariable);
  variables.forEach(declareParameterProperty);

  const types = typeBindings(variables, ast.program);
  const values = new Map<BabelBinding, Binding>();
  const globals = new Set<string>();
  for (const node of variables) {
    const { type } = parentOf(node)!;
    const asType = TYPE_USES.has(type) || TYPE_DECLARATIONS.has(type) ? types.get(node.name) : undefined;
    const babel = asType ? undefined : babelBindingOf(node);
    const asValue = babel && getOrCreate(values, babel, () => fromBabel(babel));
    const binding = asType ?? asValue ?? (type.startsWith('Export') ? types.get(node.name) : undefined);
    (node as { binding?: Binding }).binding = binding;
    if (!binding) globals.add(node.name);
    else if (node !== binding.identifier) binding.references.push(node);
  }
  // Babel keeps a path for every node until told otherwise, which doubles the memory of a large project.
  traverse.cache.clear();
  return { bindings: [...values.values(), ...types.values()], globals };
}

const isAt = (node: Node, key: string): boolean => parentOf(node)?.[key as keyof Node] === (node as unknown);

/** False for property names, labels and the like, which no scope declares. */
function isVariable(node: Name): boolean {
  const parent = parentOf(node)!;
  if (isAt(node, 'property') || isAt(node, 'key')) return 'computed' in parent && parent.computed === true;
  if (node.type === 'JSXIdentifier')
    return isAt(node, 'object') || (parent.type !== 'JSXAttribute' && /^[A-Z]/.test(node.name));
  if (parent.type === 'PrivateName' || LABEL_KEYS.some(key => isAt(node, key))) return false;
  if (parent.type === 'TSQualifiedName') return parent.left === node;
  if (parent.type === 'TSEnumMember') return parent.id !== node;
  if (parent.type === 'ExportSpecifier') return !(parentOf(parent) as t.ExportNamedDeclaration).source;
  return !SIGNATURE.test(parent.type) || isAt(node, 'id');
}

/** Babel's path for the node. Inside a type annotation, which has none, it is that of the annotation. */
function pathOf(node: Node): NodePath {
  const parent = parentOf(node)!;
  return traverse.cache.path.get(parent)?.get(node) ?? pathOf(parent);
}

/** Babel gives no binding to `constructor(private name)`. */
function declareParameterProperty(name: Name): void {
  const parameter = isAt(name, 'left') ? parentOf(name)! : name;
  if (parentOf(parameter)?.type !== 'TSParameterProperty') return;
  const path = pathOf(parameter);
  path.scope.getFunctionParent()?.registerBinding('param', path);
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

function babelBindingOf(node: Name): BabelBinding | undefined {
  const { scope } = pathOf(node);
  // The name of a function or class is visited inside its own scope, where a parameter could shadow it.
  const isOwnName = parentOf(node)?.type === 'FunctionDeclaration' && isAt(node, 'id');
  const found = (isOwnName ? scope.parent : scope).getBinding(node.name);
  const outer = found?.kind === 'local' && found.path.isClassDeclaration() && found.scope.parent.getBinding(node.name);
  return outer || found;
}

function fromBabel({ identifier, kind, path, scope, constantViolations }: BabelBinding): Binding {
  // Babel counts a declaration in a loop as a reassignment.
  const writes = constantViolations.map(({ node }) => node).filter(node => node !== path.node);
  const { name } = identifier;
  return { name, identifier, kind, declaration: path.node, scope: scope.block, references: [], writes };
}
