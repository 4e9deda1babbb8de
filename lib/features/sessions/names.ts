import { flatMap } from '../../collections';
import type { Analysis } from '../../mcp/analysis';
import { runnerOf } from '../../mcp/reach';
import { runnersLeadingTo } from '../../mcp/serving/request-scope';
import { isCall, literalText, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { textOf } from '../../source/source-file';

const TOOLS_NAMED = 4;

export function nameFor(node: Node): string {
  if (/^(Object|Array)Expression$/.test(node.type)) return 'object here';
  return oneLine(node.type === 'Identifier' ? node.name : textOf(node), 40);
}

/** A sentence that names the tools which run these nodes, with a space before it. Empty if there are none. */
export function toolsUsing(analysis: Analysis, nodes: Node[]): string {
  const byRunner = new Map(nodes.map(node => [runnerOf(node), node]));
  const runners = new Set(flatMap(byRunner.values(), node => [...runnersLeadingTo(analysis, node)]));
  const names = analysis.handlers
    .filter(({ kind, functions }) => kind === 'tool' && functions.some(fn => runners.has(fn)))
    .flatMap(({ node }) => (isCall(node) && node.arguments[0] && literalText(definitionOf(node.arguments[0]))) || [])
    .map(name => oneLine(name, 40));
  const more = names.length > TOOLS_NAMED ? ` and ${names.length - TOOLS_NAMED} more` : '';
  return names.length > 0 ? ` Used by ${names.slice(0, TOOLS_NAMED).join(', ')}${more}.` : '';
}
