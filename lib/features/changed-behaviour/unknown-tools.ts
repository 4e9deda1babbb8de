// v1's McpServer answered a call of an unknown tool with an `isError` result. v2 answers with an error.
import { Unknown } from '../../flow/unknown';
import { fact, inSamePackage, isInTest, type Analysis } from '../../mcp/analysis';
import { handlerReach, runsIn } from '../../mcp/reach';
import { observe, type Observation } from '../../rules/observation';
import {
  calledMember,
  contains,
  descendantsOf,
  enclosingFunction,
  isCall,
  keyOf,
  literalText,
  methodName,
  propertyNamed,
  startOf,
  type Call,
  type Node,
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
function expectsResult(call: Node): boolean {
  const nodes = descendantsOf(enclosingFunction(call)?.body ?? fileOf(call).program);
  const mentions = (keys: RegExp): boolean => nodes.some(node => keys.test(keyOf(node) ?? ''));
  const isCaught = nodes.some(node => node.type === 'TryStatement' && node.handler && contains(node.block, call));
  return mentions(/^isError$/) && !mentions(/^(rejects|catch)$/) && !isCaught;
}

function nameCalledBy(call: Call): string | undefined {
  const [first, second] = call.arguments;
  const isHelper = call.callee.type === 'Identifier' && /^call(Tool)?$/.test(call.callee.name);
  if (!first || !(isHelper || methodName(call) === 'callTool')) return undefined;
  const name = propertyNamed(definitionOf(first), 'name')?.value;
  return literalText(name) ?? literalText(first) ?? literalText(second);
}

/** The name in a `tools/call` message that is written out, for `fetch`, a pipe or `request`. */
function nameInMessage(message: Node): string | undefined {
  const params = propertyNamed(message, 'params')?.value;
  if (!params || literalText(propertyNamed(message, 'method')?.value) !== 'tools/call') return undefined;
  return literalText(propertyNamed(definitionOf(params), 'name')?.value);
}

/** Whether the tool is one that the code around the call switches off. */
function mayBeDisabled(analysis: Analysis, call: Call): boolean {
  const scope = enclosingFunction(call) ?? fileOf(call).program;
  return analysis.flow.sdkCalls.some(
    ({ owner, name, node }) =>
      owner.role === 'registered' &&
      /^(disable|remove)$/.test(name) &&
      startOf(node) < startOf(call) &&
      contains(scope, node),
  );
}

/** A client beside an McpServer, and not behind one as in a gateway, that takes the name from a model or a user. */
function callsAnyOwnTool(analysis: Analysis, call: Call): boolean {
  const { flow, handlers } = analysis;
  const [params] = call.arguments;
  if (!params || methodName(call) !== 'callTool' || !flow.is(calledMember(call)?.object, 'client')) return false;
  if (isInTest(analysis, call) || runsIn(handlerReach(analysis), call)) return false;
  const names = flow.valuesAt(params, 'name');
  const isFixed =
    !(names instanceof Unknown) && names.every(name => name.kind === 'text' && literalText(name.node) !== undefined);
  return (
    !isFixed &&
    handlers.some(
      ({ kind, node }) => kind === 'tool' && !isInTest(analysis, node) && inSamePackage(analysis, node, call),
    )
  );
}

export function unknownToolCallsIn(analysis: Analysis, file: SourceFile): Observation[] {
  if (!file.text.includes('isError')) return [];
  const obstacle = 'v2 answers a call of an unknown tool with an error, where v1 gave a result with isError.';
  const calls = file.calls.flatMap(call => {
    const name = nameCalledBy(call);
    const isExpected = isUnknown(analysis, name) || (name !== undefined && mayBeDisabled(analysis, call));
    if (!(isExpected || callsAnyOwnTool(analysis, call)) || !expectsResult(call)) return [];
    return [observe(CHANGED_BEHAVIOUR, call, obstacle, isExpected ? 'unknownTool' : 'anyTool')];
  });
  const messages = file
    .find('ObjectExpression')
    .filter(message => isUnknown(analysis, nameInMessage(message)) && expectsResult(message));
  return [...calls, ...messages.map(message => observe(CHANGED_BEHAVIOUR, message, obstacle, 'unknownToolMessage'))];
}
