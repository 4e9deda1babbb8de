// What the SDK's constructors, properties and methods give back, under their v1 and v2 names alike.
import { v2NameOf } from '../sdk/homes';
import { parseSpecifier } from '../sdk/specifier';
import type { Cell } from './cells';
import type { Graph, Invocation } from './graph';
import { HELPER, type Role, type SdkValue, type Value } from './values';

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
  ['DualEraSseTransport', 'sseTransport'],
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
  return sdk?.isV1 ? value.name.replace(/^[^.]+/, name => v2NameOf(sdk.module, name)) : sdk && value.name;
}

export const roleOfExport = (value: Value): Role | undefined => ROLE_OF_EXPORT.get(sdkNameOf(value) ?? '');

export function readSdkProperty(graph: Graph, owner: SdkValue, name: string, result: Cell): void {
  const roles = PROPERTY_ROLES[owner.role];
  const role = roles && Object.hasOwn(roles, name) ? roles[name] : undefined;
  if (role) result.add(graph.sdk(role, owner.site));
  else if (owner.role !== 'arguments') result.add(graph.intern(owner, name, { kind: 'member', owner, name }));
}

export function callSdkMethod(graph: Graph, owner: SdkValue, name: string, call: Invocation): void {
  graph.journal.push(graph.sdkCalls, { ...call, owner, name });
  if (owner.role === 'mcpServer' && /^(register)?(tool|prompt|resource)$/i.test(name)) {
    call.result.modelled().add(graph.sdk('registered', owner.site));
  }
}
