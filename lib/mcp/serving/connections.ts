import { unique } from '../../collections';
import { calledMember, isCall, isMember, keyOf, unwrap, type Call, type Node } from '../../source/ast';
import { definitionOf } from '../../source/bindings';
import { fact, isInTest, runtimeCallsOf } from '../analysis';
import { inOrder, sdkCallsNamed } from '../calls-to';
import type { Flow } from '../flow/flow';
import { isServer, type SdkValue } from '../flow/values';
import { sitesOf } from '../handlers';

/** `server.connect(transport)`, or the helper file's stand-in for it. */
export interface Connection {
  call: Call;
  /** Without a trailing `.server`. */
  server: Node;
  /** If `server` is a stand-in, the server whose handlers it uses. */
  shared?: Node;
  transport: Node;
  /** Where the servers are made. Empty if the receiver is not shown to be a server of the SDK. */
  servers: (Node | undefined)[];
  transports: SdkValue[];
  isMigrated: boolean;
}

function withoutLowLevel(flow: Flow, server: Node): Node {
  const inner = unwrap(server);
  return isMember(inner) && keyOf(inner) === 'server' && flow.is(inner.object, 'mcpServer') ? inner.object : server;
}

/** The argument of the `standInFor` call that gives this server, or the one that it is the `.server` of. */
export function sharedBehind(flow: Flow, server: Node): Node | undefined {
  const made = definitionOf(server);
  if (isMember(made)) return keyOf(made) === 'server' ? sharedBehind(flow, made.object) : undefined;
  return isCall(made) && flow.sdkName(made.callee) === 'standInFor' ? made.arguments[0] : undefined;
}

/** Every connection of a stdio, HTTP or SSE transport outside tests. */
export const connections = fact((analysis): Connection[] => {
  const { flow } = analysis;
  const migrated = sdkCallsNamed(analysis, /^connect(EitherEra|EachRequest)$/).filter(
    call => call.arguments.length === 2,
  );
  return inOrder(analysis, unique([...migrated, ...runtimeCallsOf(analysis, 'connect')])).flatMap(
    (call): Connection[] => {
      const isMigrated = migrated.includes(call);
      const [receiver, transport] = isMigrated ? call.arguments : [calledMember(call)?.object, call.arguments[0]];
      const transports = flow
        .sdkValuesOf(transport, 'stdioTransport', 'httpTransport', 'sseTransport')
        .filter(({ site }) => site);
      // The project's own `connect` method hands the transport on, and the call inside it is the connection.
      const isWrapper = !isMigrated && flow.functionsOf(call.callee).some(fn => !isInTest(analysis, fn));
      if (!receiver || !transport || transports.length === 0 || isWrapper) return [];
      const shared = sharedBehind(flow, receiver);
      const servers = sitesOf(flow.knownValuesOf(shared ?? receiver).filter(isServer));
      return [{ call, server: withoutLowLevel(flow, receiver), shared, transport, servers, transports, isMigrated }];
    },
  );
});

export const hasStandIn = (site: { connections: Connection[] }): boolean =>
  site.connections.some(({ shared }) => shared);

export const carries = ({ transports }: Connection, role: SdkValue['role']): boolean =>
  transports.some(transport => transport.role === role);
