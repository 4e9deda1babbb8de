// Which declaration a name stands for. @babel/traverse can tell too, but takes twice as long over it as the parser does.
import { getOrCreate } from '../collections';
import { changedBy, isClass, isFunction, isWrapper, parentOf, type Node } from './ast';
import type { Binding, Name } from './bindings';

const BLOCK = new Set([
  'BlockStatement',
  'CatchClause',
  'SwitchStatement',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
]);

/** Most names stand in one of these, where they are neither declared nor assigned to. */
const READERS = new Set(['MemberExpression', 'CallExpression', 'TemplateLiteral', 'TSTypeReference']);

const holdsVars = (node: Node): boolean =>
  isFunction(node) || node.type === 'Program' || node.type === 'StaticBlock' || node.type === 'TSModuleBlock';

/** The body of a function or a `catch` shares the scope of its parameters. */
function holdsLets(node: Node): boolean {
  const owner = node.type === 'BlockStatement' ? parentOf(node) : undefined;
  return !isFunction(owner) && owner?.type !== 'CatchClause' && (BLOCK.has(node.type) || holdsVars(node));
}

function scopeAbove(node: Node, holds: (scope: Node) => boolean): Node {
  const parent = parentOf(node)!;
  return holds(parent) ? parent : scopeAbove(parent, holds);
}

/** The whole of what is declared or assigned to, where the node is a part of it. Otherwise the node. */
function targetAround(node: Node): Node {
  const parent = parentOf(node)!;
  const isPart =
    (parent.type === 'ObjectProperty' && parent.value === node && parentOf(parent)?.type === 'ObjectPattern') ||
    (parent.type === 'AssignmentPattern' && parent.left === node) ||
    (isWrapper(parent) && parent.expression === node) ||
    parent.type === 'ObjectPattern' ||
    parent.type === 'ArrayPattern' ||
    parent.type === 'RestElement';
  return isPart ? targetAround(parent) : node;
}

type Declared = Pick<Binding, 'kind' | 'declaration' | 'scope'>;

function declaredBy(target: Node): Declared | undefined {
  const declaration = parentOf(target)!;
  const inBlock = (kind: Binding['kind']): Declared => ({
    kind,
    declaration,
    scope: scopeAbove(declaration, holdsLets),
  });
  switch (declaration.type) {
    case 'VariableDeclarator': {
      const statement = parentOf(declaration);
      if (declaration.id !== target || statement?.type !== 'VariableDeclaration') return undefined;
      if (statement.kind === 'var') return { kind: 'var', declaration, scope: scopeAbove(statement, holdsVars) };
      return inBlock(statement.kind === 'let' ? 'let' : 'const');
    }
    case 'ImportSpecifier':
    case 'ImportDefaultSpecifier':
    case 'ImportNamespaceSpecifier':
      return inBlock(importsType(declaration) || importsType(parentOf(declaration)!) ? 'unknown' : 'module');
    case 'TSImportEqualsDeclaration':
      return declaration.id === target ? inBlock('unknown') : undefined;
    case 'CatchClause':
      return { kind: 'let', declaration, scope: declaration };
    case 'TSParameterProperty':
      return { kind: 'param', declaration: target, scope: parentOf(declaration)! };
  }
  if (!isFunction(declaration) && !isClass(declaration)) return undefined;
  if ('id' in declaration && declaration.id === target) {
    if (declaration.type === 'FunctionDeclaration') return inBlock('hoisted');
    if (declaration.type === 'ClassDeclaration') return declaration.declare ? undefined : inBlock('let');
    return { kind: 'local', declaration, scope: declaration };
  }
  const isParameter = isFunction(declaration) && declaration.params.some(param => param === target);
  return isParameter ? { kind: 'param', declaration: target, scope: declaration } : undefined;
}

const importsType = (node: Node): boolean => 'importKind' in node && node.importKind === 'type';

function writerOf(target: Node): Node | undefined {
  const user = parentOf(target)!;
  if (user.type === 'AssignmentExpression' || user.type === 'ForInStatement' || user.type === 'ForOfStatement')
    return user.left === target ? user : undefined;
  return changedBy(user) && user;
}

/** Whether a name of `scope` can be used in its child. A parameter list, for one, does not see the body's variables. */
function reaches({ kind, scope, declaration }: Binding, child: Node): boolean {
  if (scope.type === 'SwitchStatement') return child !== scope.discriminant;
  if (scope.type === 'CatchClause') return child === scope.body || declaration === scope;
  if (!isFunction(scope) || child === scope.body) return true;
  const isOutside = child.type === 'Decorator' || ('key' in scope && child === scope.key);
  return !isOutside && (kind === 'param' || kind === 'local');
}

/** The variables, functions, classes and imports of one file. */
export class Scopes {
  private readonly byName = new Map<string, Map<Node, Binding>>();

  /** `names` are in the order of the text. */
  constructor(
    private readonly program: Node,
    names: Name[],
  ) {
    for (const [name, writer] of this.declareAll(names)) this.bindingOf(name)?.writes.push(writer);
  }

  /** Returns the names that are assigned to, each with its assignment. */
  private declareAll(names: Name[]): [Name, Node][] {
    const writes: [Name, Node][] = [];
    for (const name of names) {
      if (READERS.has(parentOf(name)!.type)) continue;
      const target = targetAround(name);
      const declared = declaredBy(target);
      if (declared) this.declare(name, declared);
      const writer = declared ? undefined : writerOf(target);
      if (writer) writes.push([name, writer]);
    }
    return writes;
  }

  private declare(identifier: Name, { kind, declaration, scope }: Declared): void {
    const { name } = identifier;
    const bindings = getOrCreate(this.byName, name, () => new Map<Node, Binding>());
    const earlier = bindings.get(scope);
    if (earlier && earlier.kind !== 'local') return void earlier.writes.push(declaration);
    // A function expression's own name, once hidden, is left to its one occurrence.
    if (earlier) bindings.set(earlier.identifier, earlier);
    bindings.set(scope, { name, identifier, kind, declaration, scope, references: [], writes: [] });
  }

  bindingOf(name: Name): Binding | undefined {
    const bindings = this.byName.get(name.name);
    if (!bindings || bindings.has(name)) return bindings?.get(name);
    if (bindings.size === 1 && bindings.has(this.program)) return bindings.get(this.program);
    const owner = parentOf(name);
    // A parameter does not hide the name of its own function there.
    let child: Node = owner?.type === 'FunctionDeclaration' && owner.id === name ? owner : name;
    for (let scope = parentOf(child); scope; child = scope, scope = parentOf(scope)) {
      const binding = bindings.get(scope);
      if (binding && reaches(binding, child)) return binding;
    }
    return undefined;
  }
}
