import { unique } from '../../collections';
import { factByFile, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { RESULT_OF_METHOD } from '../../sdk/methods';
import {
  calledMember,
  descendantsOf,
  isCall,
  literalText,
  methodName,
  propertyNamed,
  type Call,
  type Node,
} from '../../source/ast';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { STRICTER_CLIENT } from './rules';
import { moveToolSchemas } from './tool-schemas';
import { isPlaceholder } from './write';

/** The result schema that v2 looks up for a method. */
const SCHEMA_OF_METHOD = new Map([
  ...[...RESULT_OF_METHOD].map(([method, result]) => [method, `${result}Schema`] as const),
  ...['ping', 'logging/setLevel', 'resources/subscribe', 'resources/unsubscribe'].map(
    method => [method, 'EmptyResultSchema'] as const,
  ),
]);

const SENDERS = /^(client|server) request$|^context sendRequest$|^mcpReq send$/;

const methodIn = (request: Node | undefined): string | undefined =>
  literalText(propertyNamed(request, 'method')?.value);

/** `request` still takes a schema, which a custom method or a custom result needs. */
function hasDefaultSchema(flow: Flow, { arguments: [request, schema] }: Call): boolean {
  // Only in a literal does TypeScript keep the method's name, which it needs to find the result type.
  const expected = SCHEMA_OF_METHOD.get(methodIn(request) ?? '');
  return expected !== undefined && !!schema && flow.isOnly(schema, value => sdkNameOf(value) === expected);
}

/** One of the SDK's schemas, or `undefined` between the request and the options, gives v1's `callTool` away. */
function hasV1ToolArguments(flow: Flow, { arguments: [request, schema, options] }: Call): boolean {
  if (!schema || flow.knownValuesOf(request).some(({ kind }) => kind === 'text')) return false;
  return flow.sdkName(schema)?.endsWith('ResultSchema') === true || (options !== undefined && isPlaceholder(schema));
}

function isUntypedToolCall(flow: Flow, call: Call): boolean {
  const isUntyped = (): boolean => flow.knownValuesOf(call.callee).every(({ kind }) => kind === 'nothing');
  return methodName(call) === 'callTool' && isUntyped() && hasV1ToolArguments(flow, call);
}

/** The text of `spy` in `expect(spy).toHaveBeenCalledWith(...)`. */
function spyOf(call: Call): string {
  const expectation = /^to\w*(?<!Nth)CalledWith$/.test(methodName(call) ?? '') ? calledMember(call)?.object : undefined;
  return isCall(expectation) && expectation.arguments[0] ? textOf(expectation.arguments[0]) : '';
}

/** A test that matches the schema loosely, as with `expect.anything()`, counts on it. v2 still takes one, so it stays. */
function methodsExpectedWithSchema(flow: Flow, calls: Call[]): Set<string | undefined> {
  const loose = calls.filter(call => call.arguments.length > 1 && spyOf(call) !== '' && !hasDefaultSchema(flow, call));
  return new Set(
    loose.flatMap(({ arguments: [request] }) => descendantsOf(request!).flatMap(node => methodIn(node) ?? [])),
  );
}

/** `expect(client.callTool).toHaveBeenCalledWith(...)` has to follow the call that it is about. */
function isExpectedCall(flow: Flow, call: Call): boolean {
  const spy = spyOf(call);
  if (/callTool/i.test(spy)) return hasV1ToolArguments(flow, call);
  return /request|send/i.test(spy) && hasDefaultSchema(flow, call);
}

const callsWithSchemaIn = factByFile(
  ({ flow, files }): Call[] => {
    const known = flow.sdkCalls.flatMap(({ owner, name, node }) => {
      if (!isCall(node) || flow.functionsOf(node.callee).length > 0) return [];
      return SENDERS.test(`${owner.role} ${name}`) && hasDefaultSchema(flow, node) ? [node] : [];
    });
    const others = files
      .flatMap(file => (/callTool|ResultSchema/i.test(file.text) ? file.calls : []))
      .filter(call => isUntypedToolCall(flow, call) || isExpectedCall(flow, call));
    const kept = methodsExpectedWithSchema(
      flow,
      files.flatMap(file => (file.text.includes('CalledWith') ? file.calls : [])),
    );
    return unique([...known, ...others]).filter(call => !kept.has(methodIn(call.arguments[0])));
  },
  call => call,
);

function dropSchemas(edit: FileEdit, analysis: Analysis): void {
  moveToolSchemas(edit, analysis);
  for (const { arguments: args } of callsWithSchemaIn(analysis, edit.file)) edit.removeItems(args.slice(1, 2), args);
}

export const transform = {
  id: 'result-schemas',
  purpose: 'Drops the result schema arguments that v2 looks up itself',
  rules: [STRICTER_CLIENT],
  passes: [dropSchemas],
} satisfies Transform;
