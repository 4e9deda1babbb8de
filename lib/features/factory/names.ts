// What happens to the names in a piece of code when it moves.
import { append } from '../../collections';
import { contains, descendantsOf, parentOf, type Node } from '../../source/ast';
import { bindingOf, type Binding } from '../../source/bindings';
import { fileOf, perFile } from '../../source/source-file';

/** The variables and types that the code uses or declares. */
export const bindingsIn = (code: Node): Binding[] =>
  descendantsOf(code).flatMap(node => (node.type === 'Identifier' && bindingOf(node)) || []);

const declaredByStatement = perFile(file => {
  const declared = new Map<Node, Binding[]>();
  for (const binding of file.bindings) {
    const { identifier, scope } = binding;
    for (let node = parentOf(identifier); node && node !== scope; node = parentOf(node))
      append(declared, node, binding);
  }
  return declared;
});

/** The names that a statement declares for the code around it. */
export const declaredBy = (statement: Node): Binding[] => declaredByStatement(fileOf(statement)).get(statement) ?? [];

/** The class of a plain `new`, if its name is a type too. One that a variable holds, as after `await import`, is not. */
export function classNamedBy(creation: Node): string | undefined {
  const binding = creation.type === 'NewExpression' ? bindingOf(creation.callee) : undefined;
  return binding && binding.kind !== 'param' && binding.declaration.type !== 'VariableDeclarator'
    ? binding.name
    : undefined;
}

/** Whether each name in the code would refer to the same thing at `place`. `carried` are declared there anew. */
export function meansTheSameAt(code: Node, place: Node, carried: ReadonlySet<Binding> = new Set()): boolean {
  const file = fileOf(code);
  return bindingsIn(code).every(binding => {
    if (carried.has(binding) || contains(code, binding.identifier)) return true;
    const shadows = (other: Binding): boolean =>
      other.scope !== binding.scope && contains(other.scope, place) && contains(binding.scope, other.scope);
    return contains(binding.scope, place) && !file.bindingsNamed(binding.name).some(shadows);
  });
}
