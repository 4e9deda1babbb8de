import { runtimeFiles, type Analysis } from '../../mcp/analysis';
import { isOnlyFor2025 } from '../../mcp/era-guards';
import { blocking, isServerSide, methodCalls, type Blocker } from '../../mcp/serving/blocker';
import { observe, type Observation } from '../../rules/observation';
import { calledMember, keyOf, literalText, methodName, propertyNamed, unwrap, type Call } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { CLIENT_REQUEST } from './rules';

const ASKS = /^(elicitInput|createMessage|requestSampling|listRoots|ping)$/;
const SENDS = /^(sendRequest|send|request)$/;

/** The `method` of the message that a call sends. */
export function sentMethod({ arguments: [message] }: Call): string | undefined {
  const method = propertyNamed(message && definitionOf(message), 'method')?.value;
  return method && literalText(definitionOf(method));
}

/** A call that can only be the SDK's, on a server that the flow has lost sight of, as behind a container. */
function isUntracedRequest({ flow }: Analysis, call: Call): boolean {
  const [name = '', receiver] = [methodName(call), calledMember(call)?.object];
  const isOnLowLevel = receiver !== undefined && keyOf(unwrap(receiver)) === 'server';
  if (name !== 'elicitInput' && !(isOnLowLevel && /^(createMessage|listRoots)$/.test(name))) return false;
  return flow.knownValuesOf(call.callee).every(({ kind }) => kind !== 'function' && kind !== 'member');
}

function asking(call: Call, request: string): Observation {
  const obstacle = `${request} sends a request to the client, which 2026-07-28 does not allow.`;
  return observe(CLIENT_REQUEST, call, obstacle, request === 'ping' ? 'ping' : 'default');
}

export function clientRequests(analysis: Analysis): Blocker[] {
  const files = runtimeFiles(analysis);
  const calls = methodCalls(analysis).flatMap(entry => {
    const { call, name, role, servers } = entry;
    const sends = SENDS.test(name) && ['context', 'mcpReq', 'server'].includes(role);
    if (!(ASKS.test(name) || sends) || !isServerSide(entry, analysis)) return [];
    return blocking(analysis, asking(call, sends ? oneLine(sentMethod(call) ?? 'This') : name), servers);
  });
  const untraced = files
    .flatMap(file => file.calls.filter(call => isUntracedRequest(analysis, call)))
    .map(call => asking(call, methodName(call) ?? 'This'));
  const errors = files
    .flatMap(file => file.find('NewExpression'))
    .filter(({ callee }) => analysis.flow.sdkName(callee) === 'UrlElicitationRequiredError')
    .map(node =>
      observe(CLIENT_REQUEST, node, 'A 2026-07-28 client gets this request to open a URL as an internal error.'),
    );
  const anywhere = [...untraced, ...errors].flatMap(observation => blocking(analysis, observation, []));
  return [...calls, ...anywhere].filter(({ node }) => !isOnlyFor2025(analysis.flow, node));
}
