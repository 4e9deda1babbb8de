import { isDeepStrictEqual } from 'node:util';
import { describeRefusal } from './describe-error';
import { compareFields, type Comparison, type Difference } from './difference';
import { isObject } from './json';
import type { Call } from './snapshot';

const VERBS = {
  'tools/call': 'call',
  'prompts/get': 'get',
  'resources/read': 'read',
  'completion/complete': 'complete',
};

/** The SDK's own refusals. Each generation words them differently, and sends some in another form. */
const SDK_REFUSALS = [
  /^(Input validation error: )?Invalid arguments for (tool|prompt) /,
  /^(Tool|Prompt|Resource) \S+ (not found|disabled)$|^Resource not found: /,
  /^Output validation error: /,
  /^Invalid URL$|^Resource URI .* is invalid$/,
];
const V1_PREFIX = /MCP error -?\d+: /g;
/** v2 sends "resource not found" as "invalid params". */
const NEW_CODES = new Map([[-32002, -32602]]);

/** Gives each call its counterpart among the others. A repeated call is paired in order. */
export function pairCalls(calls: Call[], others: Call[]): [Call, Call | undefined][] {
  const keyOf = (call: Call): unknown => [call.method, call.name, call.arguments, call.unasked ?? false];
  const unpaired = [...others];
  return calls.map(call => {
    const index = unpaired.findIndex(other => isDeepStrictEqual(keyOf(other), keyOf(call)));
    return [call, index < 0 ? undefined : unpaired.splice(index, 1)[0]];
  });
}

/** `repeated` has the same server's answers from another run, which tells a clock or a counter from a change. */
export function compareCalls(before: Call[], after: Call[], repeated: Call[]): Comparison {
  const again = new Map(pairCalls(after, repeated));
  const comparison: Comparison = { differences: [], notes: [] };
  for (const [call, old] of pairCalls(after, before)) {
    const subject = [VERBS[call.method], call.name, call.method === 'completion/complete' && call.arguments.argument]
      .filter(Boolean)
      .join(' ');
    if (!old) {
      if (!call.unasked) comparison.notes.push(`${subject}: not compared, since there is no earlier answer`);
      continue;
    }
    const second = again.get(call);
    const varies = second !== undefined && compareCall(subject, call, second).length > 0;
    if (varies) comparison.notes.push(`${subject}: varies from run to run, so only its form was compared`);
    comparison.differences.push(
      ...(varies ? compareCall(subject, formOf(old), formOf(call)) : compareCall(subject, old, call)),
    );
  }
  return comparison;
}

function compareCall(subject: string, before: Call, after: Call): Difference[] {
  const shown = ({ refusal, result }: Call): unknown => (refusal ? describeRefusal(refusal) : result);
  const questions = compareFields(subject, { questions: before.questions }, { questions: after.questions });
  if (isDeepStrictEqual(meaningOf(before), meaningOf(after))) {
    return [...questions, ...compareFields(subject, before.result, after.result)];
  }
  const change = !before.refusal ? 'now refused' : after.refusal ? 'refusal changed' : 'no longer refused';
  return [...questions, { subject, change, values: { before: shown(before), after: shown(after) } }];
}

function meaningOf({ refusal }: Call): unknown {
  if (!refusal) return undefined;
  const { code, status } = refusal;
  const message = refusal.message.replace(V1_PREFIX, '');
  return SDK_REFUSALS.find(wording => wording.test(message)) ?? [NEW_CODES.get(code ?? 0) ?? code, status, message];
}

function formOf(call: Call): Call {
  const blank = (value: unknown, key = ''): unknown => {
    if (['text', 'blob', 'data', 'description', 'values'].includes(key)) return '…';
    if (Array.isArray(value)) return value.map(item => blank(item));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, blank(item, name)]));
  };
  return {
    ...call,
    result: blank(call.result) as Call['result'],
    refusal: call.refusal && { ...call.refusal, message: '' },
  };
}
