import { ancestorsOf, startOf, type Node } from '../../source/ast';
import { isExported, type Binding, type Name } from '../../source/bindings';
import { declaredBy } from './names';
import { refuse, type Refusal } from './refusal';

export interface Gathered {
  /** In source order. */
  statements: Node[];
  /** What they declare, and the server's own variable. */
  inside: Set<Binding>;
}

/** The candidates that hold these uses of the server, and then those that use what such a statement declares. */
export function gather(candidates: Node[], server: Binding, uses: Name[]): Gathered | Refusal {
  const movable = new Set(candidates);
  const statements = new Set<Node>();
  const inside = new Set([server]);
  const pending = new Set(uses);
  for (const use of pending) {
    const statement = ancestorsOf(use).find(ancestor => movable.has(ancestor));
    if (!statement) return refuse(use, `needs ${use.name} outside the server's set-up`);
    if (statements.has(statement)) continue;
    if (/^(TS)?Export/.test(statement.type) && use !== server.identifier)
      return refuse(statement, `exports ${use.name}`);
    statements.add(statement);
    for (const binding of declaredBy(statement)) {
      if (isExported(binding) && binding !== server) return refuse(statement, `exports ${binding.name}`);
      if (inside.has(binding)) continue;
      inside.add(binding);
      for (const reference of binding.references) pending.add(reference);
    }
  }
  return { statements: [...statements].sort((a, b) => startOf(a) - startOf(b)), inside };
}
