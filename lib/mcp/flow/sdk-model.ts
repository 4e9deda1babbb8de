// What the SDK's constructors, properties and methods give back, under their v1 and v2 names alike.
import type { Cell } from '../../flow/cells';
import type { Graph } from '../../flow/graph';
import type { Invocation } from '../../flow/invocation';
import type { Value } from '../../flow/values';
import { isV2Export, v2NameOf } from '../../sdk/homes';
import { parseSpecifier } from '../../sdk/specifier';
import { startOf, type Node } from '../../source/ast';
import type { SourceFile } from '../../source/source-file';
import { HELPER, type Role, type SdkValue } from './values';

const ROLE_OF_EXPORT = new Map<string, Role>([
  ['McpServer', 'mcpServer'],
  ['Server', 'server'],
  ['Client', 'client'],
  ['StdioServerTransport', 'stdioTransport'],
  ['NodeStreamableHTTPServerTransport', 'httpTransport'],
  ['WebStandardStreamableHTTPServerTransport', 'httpTransport'],
  ['DualEraTransport', 'httpTransport'],
  ['DualEraWebTransport', 'httpTransport'],
  ['DualEraListenTransport', 'httpTransport'],
  ['SSEServerTransport', 'sseTransport'],
  ['DualEraSSEServerTransport', 'sseTransport'],
  ['ResourceTemplate', 'template'],
  ['RegisteredTool', 'registered'],
  ['ServerContext', 'context'],
  ['ClientContext', 'context'],
  ['MessageExtraInfo', 'messageInfo'],
  ['RequestInfo', 'requestInfo'],
]);

const PROPERTY_ROLES: Partial<Record<Role, Record<string, Role>>> = {
  mcpServer: { server: 'server' },
  context: { mcpReq: 'mcpReq', http: 'http', requestInfo: 'requestInfo', sessionId: 'sessionId' },
  http: { req: 'webRequest' },
  webRequest: { headers: 'webHeaders' },
};

/** The v2 name of the SDK or helper export that a value is, with the path below it: `ProtocolErrorCode.ParseError`. */
export function sdkNameOf(value: Value): string | undefined {
  if (value.kind !== 'import') return undefined;
  if (value.module === HELPER) return value.name;
  const sdk = parseSpecifier(value.module);
  return sdk?.isV1 ? v2PathOf(sdk.module, value.name) : sdk && value.name;
}

function v2PathOf(module: string, path: string): string {
  const dot = path.indexOf('.');
  return dot === -1 ? path && v2NameOf(module, path) : v2NameOf(module, path.slice(0, dot)) + path.slice(dot);
}

export const sdkValue = (graph: Graph, role: Role, site?: Node): SdkValue =>
  graph.intern(site, role, { kind: 'sdk', role, site });

/** An object of the SDK class or type that `exported` is. */
export function sdkInstanceOf(graph: Graph, exported: Value, site?: Node): SdkValue | undefined {
  const role = ROLE_OF_EXPORT.get(sdkNameOf(exported) ?? '');
  return role && sdkValue(graph, role, site);
}

/** `export * from` an SDK module passes on only what the SDK has. */
export function mayExport(module: string, name: string | undefined): boolean {
  const sdk = parseSpecifier(module);
  return !sdk || (name !== undefined && isV2Export(v2NameOf(sdk.module, name)));
}

export function readSdkProperty(graph: Graph, owner: Value, name: string | undefined, result: Cell): boolean {
  if (owner.kind !== 'sdk') return false;
  const roles = PROPERTY_ROLES[owner.role];
  const role = name !== undefined && roles && Object.hasOwn(roles, name) ? roles[name] : undefined;
  if (name === undefined) result.unmodelled();
  else if (role) result.add(sdkValue(graph, role, owner.site));
  else if (owner.role !== 'arguments') result.add(graph.intern(owner, name, { kind: 'member', owner, name }));
  return true;
}

export function callSdk(graph: Graph, callee: Value, call: Invocation): boolean {
  const made = sdkInstanceOf(graph, callee, call.node);
  if (made) call.result.modelled().add(made);
  else if (callee.kind === 'import' && callee.name === 'completable')
    call.result.modelled().receive(call.args[0]?.cell);
  else if (callee.kind === 'member' && callee.owner.kind === 'sdk')
    callSdkMethod(graph, callee.owner, callee.name, call);
  else return false;
  return true;
}

function callSdkMethod(graph: Graph, owner: SdkValue, name: string, call: Invocation): void {
  graph.journal.push(graph.modelledCalls, { node: call.node, args: call.args, result: call.result, owner, name });
  if (owner.role === 'mcpServer' && /^(register)?(tool|prompt|resource)$/i.test(name)) {
    call.result.modelled().add(sdkValue(graph, 'registered', owner.site));
  }
}

/** In JavaScript, `@param {McpServer} server` is all the annotation there is. */
export function linkDocumentedServers(graph: Graph, file: SourceFile): void {
  for (const comment of file.comments.filter(({ value }) => value.includes('McpServer}'))) {
    for (const [, name = ''] of comment.value.matchAll(/@param\s+\{[^}]*\bMcpServer\}\s+([\w$]+)/g)) {
      const below = file
        .bindingsNamed(name)
        .filter(({ kind, identifier }) => kind === 'param' && startOf(identifier) > startOf(comment));
      const [parameter] = below.sort((a, b) => startOf(a.identifier) - startOf(b.identifier));
      if (parameter) graph.variable(parameter).add(sdkValue(graph, 'mcpServer'));
    }
  }
}
