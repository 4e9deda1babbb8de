import { observe } from '../../rules/observation';
import { literalText, propertyNamed, type Call } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { oneLine } from '../../source/print';
import { runtimeFiles, type Analysis } from '../analysis';
import { blocking, isServerSide, methodCalls, type Blocker } from './blocker';

const ASKS = /^(elicitInput|createMessage|requestSampling|listRoots|ping)$/;
const SENDS = /^(sendRequest|send|request)$/;

/** The `method` of the message that a call sends. */
export function sentMethod({ arguments: [message] }: Call): string | undefined {
  const method = propertyNamed(message && definitionOf(message), 'method')?.value;
  return method && literalText(definitionOf(method));
}

export function clientRequests(analysis: Analysis): Blocker[] {
  const calls = methodCalls(analysis).flatMap(entry => {
    const { call, name, role, servers } = entry;
    const sends = SENDS.test(name) && ['context', 'mcpReq', 'server'].includes(role);
    if (!(ASKS.test(name) || sends) || !isServerSide(entry, analysis)) return [];
    const request = sends ? oneLine(sentMethod(call) ?? 'This') : name;
    const obstacle = `${request} sends a request to the client, which 2026-07-28 does not allow.`;
    return blocking(
      analysis,
      observe('client-request', call, obstacle, request === 'ping' ? 'ping' : 'default'),
      servers,
    );
  });
  const errors = runtimeFiles(analysis)
    .flatMap(file => file.find('NewExpression'))
    .filter(({ callee }) => analysis.flow.sdkName(callee) === 'UrlElicitationRequiredError')
    .map(node =>
      observe('client-request', node, 'A 2026-07-28 client gets this request to open a URL as an internal error.'),
    );
  return [...calls, ...errors.flatMap(error => blocking(analysis, error, []))];
}
