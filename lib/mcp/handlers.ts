import type * as t from '@babel/types';
import { groupBy, words } from '../collections';
import { NOTHING, isDeclared, type Value } from '../flow/values';
import { METHOD_OF_SCHEMA } from '../sdk/methods';
import {
  assignmentTo,
  calledMember,
  isCall,
  keyOf,
  literalText,
  methodName,
  parametersOf,
  unwrap,
  type Call,
  type Node,
} from '../source/ast';
import type { SourceFile } from '../source/source-file';
import type { Flow, SdkCall } from './flow/flow';
import { isServer, type Role } from './flow/values';
import { partsOf, type Part } from './overloads';

/** A place that gives the SDK a callback. */
export interface Handler {
  kind: 'tool' | 'prompt' | 'resource' | 'request' | 'notification' | 'template';
  node: Node;
  callback?: Node;
  functions: t.Function[];
  /** Where its servers are made. `undefined` stands for one that only a type tells of. */
  servers: (Node | undefined)[];
  /** Where the context is among the callback's parameters, if it is known. */
  contextAt?: number;
  /** For a low-level handler of a method in the protocol. */
  method?: string;
  /** For v1's `tool`, `prompt` and `resource`. `parts` is absent if the overload is in doubt. */
  legacy?: { parts?: Part[] };
}

const REGISTRATION = /^(?:register(Tool|Prompt|Resource)|(tool|prompt|resource))$/;
const SETS_HANDLER = words('setRequestHandler setNotificationHandler');
const SCHEMA_KEY = { tool: 'inputSchema', prompt: 'argsSchema' } as const;

/** Finds the handlers and lets their contexts flow. That can reveal more servers, so it repeats until nothing is new. */
export function findHandlers(flow: Flow, files: SourceFile[]): Handler[] {
  const elsewhere = files.flatMap(file => [...lowLevelHandlers(flow, file), ...templateLists(flow, file)]);
  const isRegistration = ({ owner, name }: SdkCall): boolean => owner.role === 'mcpServer' && REGISTRATION.test(name);
  for (;;) {
    const calls = flow.sdkCalls.filter(isRegistration);
    const seen = flow.sdkCalls.length;
    const handlers = registrations(flow, calls).concat(elsewhere);
    for (const handler of handlers) passContext(flow, handler);
    if (!flow.sdkCalls.slice(seen).some(isRegistration)) return handlers;
  }
}

function passContext(flow: Flow, { functions, servers, contextAt }: Handler): void {
  for (const fn of functions) {
    // In doubt, a second parameter can only be the context, and a first is taken for the arguments.
    const position = contextAt ?? Math.max(1, parametersOf(fn).length - 1);
    const roles = [...Array<Role>(position).fill('arguments'), 'context' as const];
    for (const site of servers) flow.callFromSdk(fn, roles, site);
  }
}

function registrations(flow: Flow, calls: SdkCall[]): Handler[] {
  return [...groupBy(calls, ({ node }) => node)].flatMap(([node, group]): Handler[] => {
    const [, modern, legacy] = REGISTRATION.exec(group[0]!.name) ?? [];
    // A subclass that overrides the method takes the call itself.
    if (!isCall(node) || (flow.functionsOf(node.callee).length > 0 && isOverridden(flow, node))) return [];
    const kind = (modern ?? legacy ?? '').toLowerCase() as 'tool' | 'prompt' | 'resource';
    const args = ownArguments(flow, node);
    const callback = args?.at(-1);
    const [functions, servers] = [flow.functionsOf(callback), sitesOf(group.map(({ owner }) => owner))];
    const handler = (contextAt?: number, legacy?: Handler['legacy']): Handler[] => [
      { kind, node, callback, functions, servers, contextAt, legacy },
    ];
    if (!args || !callback || args.length < 2) return handler(undefined, legacy ? {} : undefined);
    if (kind === 'resource') return handler(resourceContextAt(flow, args[1]), legacy ? { parts: [] } : undefined);
    if (modern) return handler(configContextAt(flow, args[1], SCHEMA_KEY[kind]));
    const parts = partsOf(flow, kind, args.slice(1, -1), callback);
    return handler(parts && Number(parts.includes('schema')), { parts });
  });
}

function isOverridden(flow: Flow, call: Call): boolean {
  const receivers = flow.knownValuesOf(calledMember(call)?.object);
  const isSubclass = (value: Value): boolean => isServer(value) && value.site?.type.startsWith('Class') === true;
  return calledMember(call)?.object.type !== 'Super' && receivers.some(isSubclass);
}

/** The arguments as the method gets them, or nothing if `apply` or a spread hides them. */
export function ownArguments(flow: Flow, call: Call): Node[] | undefined {
  const indirect = flow.knownValuesOf(calledMember(call)?.object).some(({ kind }) => kind === 'member')
    ? methodName(call)
    : undefined;
  if (indirect === 'apply' || call.arguments.some(({ type }) => type === 'SpreadElement')) return undefined;
  return call.arguments.slice(indirect === 'call' ? 1 : 0);
}

/** A type adds nothing where the place that makes the object is known too. */
export function sitesOf(values: { site?: Node }[]): (Node | undefined)[] {
  const sites = new Set(values.map(({ site }) => site));
  if (sites.size > 1) sites.delete(undefined);
  return [...sites];
}

function resourceContextAt(flow: Flow, address?: Node): number | undefined {
  if (flow.is(address, 'template')) return 2;
  return flow.knownValuesOf(address).some(({ kind }) => kind === 'text') ? 1 : undefined;
}

function configContextAt(flow: Flow, config: Node | undefined, key: string): number | undefined {
  const objects = flow.knownValuesOf(config);
  const literal = config && unwrap(config);
  if (literal?.type === 'ObjectExpression' && literal.properties.every(property => keyOf(property) !== undefined)) {
    return Number(literal.properties.some(property => keyOf(property) === key));
  }
  if (flow.propertyOf(objects, key).some(value => value !== NOTHING)) return 1;
  const isKnown = (value: Value): boolean =>
    value.kind === 'object' && !isDeclared(value) && flow.basesOf(value).length === 0;
  return objects.length > 0 && objects.every(isKnown) && !mentionsKey(objects, key) ? 0 : undefined;
}

const mentionsKey = (objects: Value[], key: string): boolean =>
  objects.some(
    value =>
      value.kind === 'object' &&
      value.node.type === 'ObjectExpression' &&
      value.node.properties.some(p => keyOf(p) === key),
  );

/** The protocol method that a schema or a string stands for. */
export function methodOf(flow: Flow, key: Node | undefined): string | undefined {
  return literalText(key) ?? METHOD_OF_SCHEMA.get(flow.sdkName(key) ?? '');
}

function lowLevelHandlers(flow: Flow, file: SourceFile): Handler[] {
  const handler = (kind: Handler['kind'], node: Node, receiver: Node, callback?: Node): Handler => {
    const servers = sitesOf(flow.sdkValuesOf(receiver, 'server', 'client'));
    const functions = kind === 'request' ? flow.functionsOf(callback) : [];
    return { kind, node, callback, functions, servers: servers.length > 0 ? servers : [undefined], contextAt: 1 };
  };
  const calls = file.methodCallsNamed(SETS_HANDLER).flatMap((call): Handler[] => {
    const kind = methodName(call) === 'setRequestHandler' ? 'request' : 'notification';
    const receiver = calledMember(call)!.object;
    // One of the SDK's schemas shows what the receiver is, even where nothing else does.
    if (!flow.is(receiver, 'server', 'client') && flow.sdkName(call.arguments[0]) === undefined) return [];
    const method = methodOf(flow, call.arguments[0]);
    return [{ ...handler(kind, call, receiver, call.arguments.at(-1)), method }];
  });
  const fallbacks = file.membersNamed('fallbackRequestHandler').flatMap(member => {
    const [node, receiver] = [assignmentTo(member), member.object];
    return node && flow.is(receiver, 'server', 'client') ? [handler('request', node, receiver, node.right)] : [];
  });
  return [...calls, ...fallbacks];
}

function templateLists(flow: Flow, file: SourceFile): Handler[] {
  return file.find('NewExpression').flatMap((node): Handler[] => {
    if (flow.sdkName(node.callee) !== 'ResourceTemplate') return [];
    const functions = flow.functionsAt(node.arguments[1], 'list');
    return [{ kind: 'template', node, functions, servers: [undefined], contextAt: 0 }];
  });
}
