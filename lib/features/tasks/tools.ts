// Which tools a use of the Tasks API is there for.
import { unique } from '../../collections';
import { fact, type Analysis } from '../../mcp/analysis';
import { reachOf, runsIn } from '../../mcp/reach';
import { ancestorsOf, contains, isCall, literalText, methodName, propertyNamed, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { textOf } from '../../source/source-file';

const nameIn = (node: Node): string => oneLine(literalText(definitionOf(node)) ?? textOf(node), 40);

const registeredTools = fact(analysis =>
  analysis.handlers.flatMap(({ kind, node, functions }) =>
    kind === 'tool' && isCall(node) && node.arguments[0]
      ? [{ node, name: nameIn(node.arguments[0]), reach: reachOf(analysis, functions) }]
      : [],
  ),
);

/** The name that a registration, a call or an entry of a table of tools has. */
function nameGivenBy(node: Node): Node | undefined {
  if (isCall(node) && methodName(node) === 'registerToolTask') return node.arguments[0];
  const isToolCall = isCall(node) && /^callTool(Stream)?$/.test(methodName(node) ?? '');
  if (isToolCall) return propertyNamed(node.arguments[0], 'name')?.value;
  return propertyNamed(node, 'execution') && propertyNamed(node, 'name')?.value;
}

export function toolsAt(analysis: Analysis, use: Node): string[] {
  const written = [use, ...ancestorsOf(use)].flatMap(node => nameGivenBy(node) ?? []).map(nameIn);
  const reaching = registeredTools(analysis).filter(({ node, reach }) => contains(node, use) || runsIn(reach, use));
  return unique([...written, ...reaching.map(({ name }) => name)]);
}
