import type * as t from '@babel/types';
import { changedBy, parentOf, unwrap, userOf, type Node } from './ast';

export type Name = t.Identifier | t.JSXIdentifier;

/** A declared name with every place that uses it, in types too. */
export interface Binding {
  name: string;
  identifier: Name;
  /** `hoisted` is a function, `local` the own name of a function or class expression, `unknown` an imported type. */
  kind: 'var' | 'let' | 'const' | 'param' | 'hoisted' | 'local' | 'module' | 'unknown' | 'type';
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
export function definitionOf(node: Node, seen?: Set<Node>): Node {
  const initializer = initializerOf(node);
  if (!initializer || seen?.has(initializer)) return unwrap(node);
  return bindingOf(initializer) ? definitionOf(initializer, (seen ?? new Set()).add(initializer)) : unwrap(initializer);
}

export function isExported({ declaration, references }: Binding): boolean {
  const statement = declaration.type === 'VariableDeclarator' ? parentOf(declaration) : declaration;
  const isExport = (node?: Node): boolean => node?.type.startsWith('Export') ?? false;
  return isExport(statement && parentOf(statement)) || references.some(reference => isExport(userOf(reference)));
}

/** References that read the value, so not the targets of plain assignments. */
export function readsOf(binding: Binding): Name[] {
  return binding.references.filter(reference => {
    const user = userOf(reference);
    return !(user?.type === 'AssignmentExpression' && user.operator === '=' && changedBy(user) === reference);
  });
}
