// The requests to the client that have an equal among the input requests of 2026-07-28.
import type * as t from '@babel/types';
import { fact } from '../../mcp/analysis';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import { isServerSide, methodCalls, type MethodCall } from '../../mcp/serving/blocker';
import {
  annotationOf,
  assignmentTo,
  calledMember,
  keyOf,
  literalText,
  memberOn,
  propertyNamed,
  unwrap,
  type Call,
  type Node,
} from '../../source/ast';
import { bindingOf, definitionOf } from '../../source/bindings';
import { textOf } from '../../source/source-file';

export interface Kind {
  /** The export of the helper file that asks it. */
  helper: string;
  /** Absent if the request has no parameters. */
  params?: { type: string; name: string; keys: RegExp };
}

/** The keys leave out URL mode, tools and tasks, which take more than one answer. */
export const KINDS: Record<string, Kind> = {
  'elicitation/create': {
    helper: 'elicitOnRetry',
    params: { type: 'ElicitRequestFormParams', name: 'question', keys: /^(mode|message|requestedSchema|_meta)$/ },
  },
  'sampling/createMessage': {
    helper: 'sampleOnRetry',
    params: {
      type: 'CreateMessageRequestParamsBase',
      name: 'prompt',
      keys: /^(messages|modelPreferences|systemPrompt|includeContext|temperature|maxTokens|stopSequences|metadata|_meta)$/,
    },
  },
  'roots/list': { helper: 'listRootsOnRetry' },
};

const METHODS: Record<string, string> = {
  elicitInput: 'elicitation/create',
  createMessage: 'sampling/createMessage',
  requestSampling: 'sampling/createMessage',
  listRoots: 'roots/list',
};

/** These say how long to wait and on which stream, and a 2026-07-28 server does not wait. */
const WAITING_OPTIONS = /^(timeout|maxTotalTimeout|resetTimeoutOnProgress|signal|relatedRequestId)$/;

export interface Question {
  call: Call;
  kind: Kind;
  /** The server or the `mcpReq` that sends it. */
  sender: Node;
  params?: Node;
}

function hasOnlyKeys(node: Node, keys: RegExp): boolean {
  const object = definitionOf(node);
  return object.type === 'ObjectExpression' && object.properties.every(each => keys.test(keyOf(each) ?? ''));
}

/** Whether the literal is all there is to know of the parameters: nothing adds to them, and their type is no wider. */
function isAsWritten(params: Node): boolean {
  const binding = bindingOf(params);
  const type = binding && annotationOf(binding.identifier);
  const isChanged = binding?.references.map(memberOn).some(member => member && assignmentTo(member));
  return !isChanged && (!type || /FormParams|CreateMessage/.test(textOf(type)));
}

const isAbsent = (node?: Node): boolean => !node || (node.type === 'Identifier' && node.name === 'undefined');

interface Parts {
  method?: string;
  params?: Node;
  options?: Node;
}

function partsOf({ call, name }: MethodCall, isOwnSchema: (schema: Node) => boolean): Parts {
  const [first, ...rest] = call.arguments;
  if (Object.hasOwn(METHODS, name)) return { method: METHODS[name], params: first, options: rest[0] };
  const message = first && /^(send|request)$/.test(name) ? (unwrap(first) as t.Expression) : undefined;
  const [options, ...more] = rest[0] && isOwnSchema(rest[0]) ? rest.slice(1) : rest;
  if (message?.type !== 'ObjectExpression' || !hasOnlyKeys(message, /^(method|params)$/) || more.length > 0) return {};
  const method = literalText(propertyNamed(message, 'method')?.value);
  return { method, params: propertyNamed(message, 'params')?.value, options };
}

export const questions = fact((analysis): Question[] =>
  methodCalls(analysis).flatMap(entry => {
    const { call, role } = entry;
    const { flow } = analysis;
    const isOwnSchema = (schema: Node): boolean =>
      /(Elicit|CreateMessage|ListRoots)Result(Schema)?$/.test(flow.sdkName(schema) ?? '');
    const { method = '', params, options } = partsOf(entry, isOwnSchema);
    const [kind, sender] = [Object.hasOwn(KINDS, method) && KINDS[method], calledMember(call)?.object];
    if (!kind || !sender || call.type !== 'CallExpression' || !['server', 'mcpReq'].includes(role)) return [];
    const fits = kind.params
      ? params !== undefined && hasOnlyKeys(params, kind.params.keys) && isAsWritten(params)
      : isAbsent(params) || hasOnlyKeys(params!, /^_meta$/);
    if (!fits || !(isAbsent(options) || hasOnlyKeys(options!, WAITING_OPTIONS))) return [];
    if (!isServerSide(entry, analysis) || isOnlyFor2025(flow, call)) return [];
    return [{ call, kind, sender, params: kind.params && params }];
  }),
);
