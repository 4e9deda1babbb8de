// v1's `callTool` checked a result with the caller's schema alone. v2's takes none, and checks the protocol's.
import { Unknown } from '../../flow/unknown';
import type { Value } from '../../flow/values';
import { factByFile, type Analysis } from '../../mcp/analysis';
import type { Flow } from '../../mcp/flow/flow';
import { sdkNameOf } from '../../mcp/flow/sdk-model';
import { parseSpecifier } from '../../sdk/specifier';
import { unwrap, type Call, type Node } from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';
import type { FileEdit } from '../../transform/file-edit';
import { callsNamed, canChangeMethod, isAlsoCalled, type ClientCall } from './calls';
import { STRICTER_CLIENT } from './rules';
import { isPlaceholder, writeRequest } from './write';

const isDefault = (value: Value): boolean =>
  value.kind === 'nothing' || /^(Compatibility)?CallToolResultSchema$/.test(sdkNameOf(value) ?? '');

function isSchema(flow: Flow, node: Node): boolean {
  if (definitionOf(node).type === 'ObjectExpression') return false;
  const isFromSdk = (value: Value): boolean =>
    value.kind === 'foreign'
      ? parseSpecifier(value.module)?.module === 'types'
      : /Schema$/.test(sdkNameOf(value) ?? '');
  return (
    flow.knownValuesOf(node).some(value => value.kind === 'zod' || isFromSdk(value)) ||
    /schema$/i.test(textOf(unwrap(node)))
  );
}

/** Whatever stands where the schema was would be taken for the options. */
function hasToolSchema(flow: Flow, call: Call): boolean {
  const [, schema, options] = call.arguments;
  if (!schema || schema.type === 'SpreadElement' || flow.functionsOf(call.callee).length > 0) return false;
  return options !== undefined || isPlaceholder(schema) || isSchema(flow, schema);
}

const toolCallsIn = factByFile(
  analysis => callsNamed(analysis, 'callTool').filter(({ node }) => hasToolSchema(analysis.flow, node)),
  ({ node }) => node,
);

function isOnlyDefault(flow: Flow, schema: Node): boolean {
  if (isPlaceholder(schema)) return true;
  const values = flow.valuesOf(schema);
  return !(values instanceof Unknown) && values.every(isDefault);
}

/** The schema as v1 took it, which had a default for it. */
function fallbackFor(edit: FileEdit, flow: Flow, schema: Node): string {
  const mayBeAbsent =
    bindingOf(schema)?.kind === 'param' || flow.knownValuesOf(schema).some(({ kind }) => kind === 'nothing');
  return mayBeAbsent ? ` ?? ${edit.sdk('CallToolResultSchema')}` : '';
}

function keepOwnSchema(edit: FileEdit, analysis: Analysis, call: ClientCall, schema: Node): void {
  const { node } = call;
  const fallback = fallbackFor(edit, analysis.flow, schema);
  // `request` would skip the check of the output schemas that `listTools` has fetched.
  if (canChangeMethod(analysis, call) && !isAlsoCalled(analysis, call, 'listTools')) {
    writeRequest(edit, node, 'tools/call');
    return edit.wrap(schema, '', fallback);
  }
  const isName = /^(Identifier|MemberExpression|CallExpression)$/.test(schema.type) && fallback === '';
  const parser = isName ? textOf(schema) : `(${textOf(schema)}${fallback})`;
  const result = /\bresult\b/.test(parser) ? 'reply' : 'result';
  edit.wrap(node, '', `.then(${result} => ${parser}.parse(${result}))`);
  edit.removeItems([schema], node.arguments);
  edit.mark(STRICTER_CLIENT, node, "v2 checks the result against the protocol's schema before yours sees it.");
}

export function moveToolSchemas(edit: FileEdit, analysis: Analysis): void {
  for (const call of toolCallsIn(analysis, edit.file)) {
    const schema = call.node.arguments[1]!;
    if (isOnlyDefault(analysis.flow, schema)) edit.removeItems([schema], call.node.arguments);
    else keepOwnSchema(edit, analysis, call, schema);
  }
}
