import exported from './exports.json';

export type Side = 'server' | 'client';

export interface Home {
  /** A v2 entry point, such as `server/stdio`. */
  entry: string;
  name: string;
}

const EXPORTS = new Map(Object.entries(exported).map(([entry, names]) => [entry, new Set(names.split(' '))]));

const RENAMES = new Map([
  ['McpError', 'ProtocolError'],
  ['ErrorCode', 'ProtocolErrorCode'],
  ['StreamableHTTPError', 'SdkHttpError'],
  ['StreamableHTTPServerTransport', 'NodeStreamableHTTPServerTransport'],
  ['JSONRPCError', 'JSONRPCErrorResponse'],
  ['JSONRPCErrorSchema', 'JSONRPCErrorResponseSchema'],
  ['isJSONRPCError', 'isJSONRPCErrorResponse'],
  ['isJSONRPCResponse', 'isJSONRPCResultResponse'],
  ['ResourceReference', 'ResourceTemplateReference'],
  ['ResourceReferenceSchema', 'ResourceTemplateReferenceSchema'],
  ['RequestHandlerExtra', 'ServerContext'],
]);

/** Before 1.25 these named only successful responses. Since then, and in v2, they take errors too. */
const NARROW_RESPONSES = new Map([
  ['JSONRPCResponse', 'JSONRPCResultResponse'],
  ['JSONRPCResponseSchema', 'JSONRPCResultResponseSchema'],
]);

/** v1 types that v2 dropped, and what to write in their place. */
export const SPELLED_OUT_TYPES = new Map([
  ['IsomorphicHeaders', 'Record<string, string | string[] | undefined>'],
  ['RequestInfo', 'globalThis.Request'],
]);

/** The name that v2 knows a v1 export by. The analysis uses only these names. */
export function v2NameOf(v1Module: string, name: string): string {
  if (name === 'ResourceTemplate' && v1Module === 'types') return 'ResourceTemplateType';
  return RENAMES.get(name) ?? name;
}

/** Where to look for the exports of a v1 module, best first. */
export function entriesFor(v1Module: string, side: Side): [string, ...string[]] {
  if (v1Module === 'server/auth/types') return [side];
  // The frozen copies keep v1's behaviour: the maintained middleware answers v1's error classes with a 500.
  if (v1Module.startsWith('server/auth')) return ['server-legacy/auth'];
  if (v1Module === 'server/sse') return ['server-legacy/sse'];
  if (v1Module === 'server/streamableHttp') return ['node', 'server'];
  if (/^server\/(express|middleware)/.test(v1Module)) return ['express'];
  if (/^(server|client)\/stdio$/.test(v1Module)) return [v1Module];
  if (v1Module.startsWith('validation/ajv')) return [`${side}/validators/ajv`];
  if (v1Module.startsWith('validation/cfworker')) return [`${side}/validators/cf-worker`];
  if (v1Module.startsWith('server')) return ['server'];
  if (v1Module.startsWith('client')) return ['client'];
  return [side, 'core', 'server'];
}

export interface Surroundings {
  /** Which package supplies the names that both have. */
  side: Side;
  before1_25: boolean;
}

export function homeOf(v1Module: string, v1Name: string, { side, before1_25 }: Surroundings): Home | undefined {
  if (v1Name === 'RequestHandlerExtra' && side === 'client') return { entry: 'client', name: 'ClientContext' };
  const name = (before1_25 && NARROW_RESPONSES.get(v1Name)) || v2NameOf(v1Module, v1Name);
  const entry = entriesFor(v1Module, side).find(candidate => EXPORTS.get(candidate)?.has(name));
  return entry === undefined ? undefined : { entry, name };
}

/** Whether v2 has this name anywhere. */
export const isV2Export = (name: string): boolean => [...EXPORTS.values()].some(names => names.has(name));

/** A v1 export without a home falls under one of these two rules. */
export function ruleForHomeless(v1Module: string, name: string): 'tasks' | 'removed-api' {
  return /^experimental|responseMessage/.test(v1Module) || name.includes('Task') ? 'tasks' : 'removed-api';
}

/** The entry point that new code takes a v2 name from. */
export function entryOf(name: string, side: Side): string {
  const entry = [side, 'server', 'client', ...EXPORTS.keys()].find(candidate => EXPORTS.get(candidate)?.has(name));
  if (entry === undefined) throw new Error(`No v2 package exports ${name}`);
  return entry;
}
