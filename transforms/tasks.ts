import type { Analysis } from '../lib/analysis/analysis';
import { taskUses } from '../lib/analysis/tasks';
import { groupBy } from '../lib/collections';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { observe, type Observation } from '../lib/rules/observation';
import { ancestorsOf, startOf, statementOf, type Node } from '../lib/source/ast';
import { oneLine } from '../lib/source/print';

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
      observe('tasks', node, `${oneLine(what)} belongs to the experimental Tasks API, which v2 does not have.`),
    );
}

export const transform: Transform = {
  id: 'tasks',
  purpose: 'Marks each use of the experimental Tasks API',
  rules: ['tasks'],
  passes: [],
  inspect,
};

export default standalone(transform);
