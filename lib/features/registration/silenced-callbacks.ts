// v2's `registerTool` and `registerPrompt` have an overload for a schema and one for a shape. A callback that does not
// fit makes them fail at different arguments, and TypeScript then reports the call.
import type { Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, isCall, keyOf, unwrap, type Node } from '../../source/ast';
import { fileOf, lineOf } from '../../source/source-file';
import { ANY_DIRECTIVE } from '../../source/type-directives';
import { REGISTRATION } from './rules';

const OBSTACLE = 'v2 reports a callback that does not fit at the call, out of reach of the @ts- comment above it.';

/** The comment is not moved, since it may be about an error inside the callback, which stays where it is. */
export function silencedCallbacks({ handlers }: Analysis): Observation[] {
  return handlers.flatMap(({ kind, node, legacy, callback }) => {
    if ((kind !== 'tool' && kind !== 'prompt') || legacy || !isCall(node) || !callback) return [];
    const file = fileOf(node);
    if (!file.commentsIn(node).some(({ value }) => ANY_DIRECTIVE.test(value))) return [];
    const method = calledMember(node)?.property ?? node.callee;
    if (!file.isTypeScript || lineOf(callback) === lineOf(method) || !mayHaveSchema(node.arguments.at(-2))) return [];
    const isSilenced = node.arguments.some(
      argument =>
        lineOf(argument) === lineOf(callback) &&
        file.startsLine(argument) &&
        file.commentsAbove(argument).some(({ value }) => ANY_DIRECTIVE.test(value)),
    );
    return isSilenced ? [observe(REGISTRATION, node, OBSTACLE, 'directive')] : [];
  });
}

function mayHaveSchema(argument: Node | undefined): boolean {
  const config = argument && unwrap(argument);
  if (config?.type !== 'ObjectExpression') return true;
  return config.properties.some(property => /^(inputSchema|argsSchema|)$/.test(keyOf(property) ?? ''));
}
