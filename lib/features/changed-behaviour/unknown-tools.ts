// v1's McpServer answered a call of an unknown tool with an `isError` result. v2 answers with an error.
import { fact, type Analysis } from '../../mcp/analysis';
import { observe, type Observation } from '../../rules/observation';
import {
  descendantsOf,
  enclosingFunction,
  isCall,
  keyOf,
  literalText,
  methodName,
  propertyNamed,
  type Call,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fileOf, type SourceFile } from '../../source/source-file';
import { CHANGED_BEHAVIOUR } from './rules';

/** How tests name a tool that is not there. */
const MADE_UP_NAME =
  /^[_-]*(unknown|missing|bogus|nope|invalid.?tool|fake.?tool)|non.?exist|no.?such|not.?(a[_-]|exist|real)/i;

/** The names that tools are registered under. `undefined` stands for one that is computed. */
const toolNames = fact(({ handlers }) => {
  const tools = handlers.flatMap(({ kind, node }) => (kind === 'tool' && isCall(node) ? [node.arguments[0]] : []));
  return new Set(tools.map(name => name && literalText(definitionOf(name))));
});

function isUnknown(analysis: Analysis, name: string | undefined): boolean {
  const known = toolNames(analysis);
  return name !== undefined && known.size > 0 && !known.has(name) && MADE_UP_NAME.test(name);
}

/** Whether the code around the call mentions `isError` and is not ready for a rejection. */
function expectsResult(call: Call): boolean {
  const nodes = descendantsOf(enclosingFunction(call)?.body ?? fileOf(call).program);
  const mentions = (keys: RegExp): boolean => nodes.some(node => keys.test(keyOf(node) ?? ''));
  return mentions(/^isError$/) && !mentions(/^(rejects|catch)$/) && !nodes.some(({ type }) => type === 'CatchClause');
}

function nameCalledBy(call: Call): string | undefined {
  const [first, second] = call.arguments;
  const isHelper = call.callee.type === 'Identifier' && /^call(Tool)?$/.test(call.callee.name);
  if (!first || !(isHelper || methodName(call) === 'callTool')) return undefined;
  const name = propertyNamed(definitionOf(first), 'name')?.value;
  return literalText(name) ?? literalText(first) ?? literalText(second);
}

export function unknownToolCallsIn(analysis: Analysis, file: SourceFile): Observation[] {
  if (!file.text.includes('isError')) return [];
  const obstacle = 'v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.';
  return file.calls
    .filter(call => isUnknown(analysis, nameCalledBy(call)) && expectsResult(call))
    .map(call => observe(CHANGED_BEHAVIOUR, call, obstacle, 'unknownTool'));
}
