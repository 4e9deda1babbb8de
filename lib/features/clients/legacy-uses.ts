// What a client can do only on a 2025 connection.
import { fact, type Analysis } from '../../mcp/analysis';
import { methodOf } from '../../mcp/handlers';
import {
  ancestorsOf,
  calledMember,
  descendantsOf,
  isReference,
  methodName,
  propertyNamed,
  unwrap,
  type Node,
} from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { canChangeMethod, clientCalls, isAlsoCalled, type ClientCall } from './calls';

type Cause = 'default' | 'listen' | 'logging';

export interface LegacyUse extends ClientCall {
  obstacle: string;
  cause: Cause;
}

const METHOD_OF_VERB = new Map([
  ['ping', 'ping'],
  ['setLoggingLevel', 'logging/setLevel'],
  ['subscribeResource', 'resources/subscribe'],
  ['unsubscribeResource', 'resources/unsubscribe'],
  ['sendRootsListChanged', 'notifications/roots/list_changed'],
]);
const REMOVED = new Set(METHOD_OF_VERB.values());

const causeOf = (method: string): Cause =>
  /^(logging|notifications\/message)/.test(method) ? 'logging' : /roots|ping/.test(method) ? 'default' : 'listen';

function legacyUseOf(analysis: Analysis, call: ClientCall): LegacyUse[] {
  const [first] = call.node.arguments;
  const isSent = call.name === 'request' || call.name === 'notification';
  const named = isSent ? propertyNamed(first && definitionOf(first), 'method')?.value : first;
  const method = METHOD_OF_VERB.get(call.name) ?? methodOf(analysis.flow, named) ?? '';
  const use = (obstacle: string): LegacyUse[] => [{ ...call, obstacle, cause: causeOf(method) }];
  if (call.name !== 'setNotificationHandler') {
    const isRemoved = (isSent || METHOD_OF_VERB.has(call.name)) && REMOVED.has(method);
    return isRemoved && !asksForEra(call) ? use(`Sending ${method} throws on a 2026-07-28 connection.`) : [];
  }
  const isUnasked =
    method === 'notifications/message'
      ? !analysis.files.some(({ text }) => /LOG_LEVEL_META_KEY\]/.test(text))
      : /(list_changed|updated)$/.test(method) && !isAlsoCalled(analysis, call, 'listen');
  return isUnasked ? use(`A 2026-07-28 server sends ${method} only to a client that asks for it.`) : [];
}

const isEraTest = (test: Node): boolean =>
  descendantsOf(test).some(part =>
    descendantsOf(definitionOf(part)).some(each => methodName(each) === 'getProtocolEra'),
  );

const asksForEra = ({ node }: ClientCall): boolean =>
  ancestorsOf(node).some(outer => 'test' in outer && !!outer.test && isEraTest(outer.test));

export const legacyUses = fact(analysis => clientCalls(analysis).flatMap(call => legacyUseOf(analysis, call)));

/** `server/discover` shows as well as `ping` that the server is there. */
export function canDiscoverInstead(analysis: Analysis, use: LegacyUse): boolean {
  const receiver = calledMember(use.node)?.object;
  const isPlain = use.node.type === 'CallExpression' && receiver !== undefined && isReference(unwrap(receiver));
  return use.name === 'ping' && isPlain && canChangeMethod(analysis, use);
}
