import { groupBy, unique } from '../../collections';
import { inSamePackage, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import {
  ancestorsOf,
  calledMember,
  closest,
  isCall,
  isMember,
  methodName,
  parentOf,
  startOf,
  statementOf,
  type Node,
} from '../../source/ast';
import { oneLine } from '../../source/print';
import type { Transform } from '../../transform/transform';
import { TASKS } from './rules';
import { toolsAt } from './tools';
import { taskUses, type TaskUse } from './uses';

/** A type in the signature of a function or class does not speak for its whole body. */
const isDeclaration = (node: Node): boolean => /^(Function|Class|Export\w+)Declaration$/.test(node.type);

type Cause = keyof NonNullable<typeof TASKS.cases> | 'default';

const MAX_NAMED = 5;

function causeOf({ flow }: Analysis, { node, what }: TaskUse, tools: string[]): Cause {
  const receiver = isMember(node)
    ? node.object
    : calledMember(isCall(node) ? node : (closest(node, isCall) ?? node))?.object;
  if (flow.is(receiver, 'client')) return 'client';
  if (/^set\w+Handler$/.test(methodName(node) ?? methodName(parentOf(node)!) ?? '')) return 'method';
  if (tools.length > 0 || /context|parameter|taskSupport/.test(what)) return 'tool';
  return /Store|Queue|option|capability/.test(what) && !isMember(node) ? 'setUp' : 'default';
}

function printTools(tools: string[]): string {
  const rest = tools.length > MAX_NAMED ? ` and ${tools.length - MAX_NAMED} more` : '';
  const names = tools.slice(0, MAX_NAMED).join(', ') + rest;
  return tools.length === 0 ? '' : ` It is used by the tool${tools.length > 1 ? 's' : ''} ${names}.`;
}

/** The first use in a statement speaks for the others, and for the statements inside it. */
function inspect(analysis: Analysis): Observation[] {
  const inOrder = taskUses(analysis).toSorted((a, b) => startOf(a.node) - startOf(b.node));
  const byStatement = groupBy(inOrder, ({ node }) => statementOf(node));
  const toolsOf = (uses: TaskUse[]): string[] => unique(uses.flatMap(({ node }) => toolsAt(analysis, node)));
  return [...byStatement]
    .filter(([statement]) => !ancestorsOf(statement).some(outer => byStatement.has(outer) && !isDeclaration(outer)))
    .map(([, uses]) => {
      const [first, own] = [uses[0]!, toolsOf(uses)];
      const cause = causeOf(analysis, first, own);
      // A store or a capability is there for every tool that runs as a task.
      const tools =
        cause === 'setUp' ? toolsOf(inOrder.filter(({ node }) => inSamePackage(analysis, node, first.node))) : own;
      const obstacle = `${oneLine(first.what)} belongs to the experimental Tasks API, which v2 does not have.`;
      return observe(TASKS, first.node, obstacle + printTools(tools), cause);
    });
}

export const transform = {
  id: 'tasks',
  purpose: 'Marks each use of the experimental Tasks API',
  rules: [TASKS],
  passes: [],
  inspect,
} satisfies Transform;
