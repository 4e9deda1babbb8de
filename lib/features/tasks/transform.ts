import { groupBy } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { ancestorsOf, startOf, statementOf, type Node } from '../../source/ast';
import { oneLine } from '../../source/print';
import type { Transform } from '../../transform/transform';
import { TASKS } from './rules';
import { taskUses } from './uses';

/** A type in the signature of a function or class does not speak for its whole body. */
const isDeclaration = (node: Node): boolean => /^(Function|Class|Export\w+)Declaration$/.test(node.type);

/** The first use in a statement speaks for the others, and for the statements inside it. */
function inspect(analysis: Analysis): Observation[] {
  const inOrder = taskUses(analysis).toSorted((a, b) => startOf(a.node) - startOf(b.node));
  const byStatement = groupBy(inOrder, ({ node }) => statementOf(node));
  return [...byStatement]
    .filter(
      ([statement]) => ![...ancestorsOf(statement)].some(outer => byStatement.has(outer) && !isDeclaration(outer)),
    )
    .flatMap(([, [first]]) => first ?? [])
    .map(({ node, what }) =>
      observe(TASKS, node, `${oneLine(what)} belongs to the experimental Tasks API, which v2 does not have.`),
    );
}

export const transform = {
  id: 'tasks',
  purpose: 'Marks each use of the experimental Tasks API',
  rules: [TASKS],
  passes: [],
  inspect,
} satisfies Transform;
