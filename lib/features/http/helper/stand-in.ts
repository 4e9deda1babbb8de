import { AsyncLocalStorage } from 'node:async_hooks';
import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Implementation,
  type McpServer,
  type Notification,
  type ServerOptions,
  type Transport,
} from '@modelcontextprotocol/server';

/** The SDK has no public way to get at what a server was made with, or at its handlers. */
interface ServerInternals {
  _serverInfo: Implementation;
  _options?: ServerOptions;
  _negotiatedProtocolVersion?: string;
  _getRequestHandler(method: string): Server['fallbackRequestHandler'];
  _onnotification(message: Notification & { jsonrpc: '2.0' }): void;
}

/** What runs for one client. Work that a call has left behind, such as a shared queue, may be running for another. */
interface Visit {
  shared: Server;
  standIn: Server;
  isOver?: boolean;
}

/** The open sessions and the calls under way. A stateless route need not close its connections, so only the latest is kept. */
interface Visitors {
  present: Set<Visit>;
  latest?: Server | undefined;
}

/** The fields in which a server keeps its one connection, and what it knows of that client. */
const CONNECTION_FIELDS = ['_transport', '_requestHandlerAbortControllers'];
const CLIENT_FIELDS = ['_negotiatedProtocolVersion', '_clientVersion', '_clientCapabilities', '_loggingLevels'];

const answering = new AsyncLocalStorage<Visit | undefined>();
const visitorsOf = new WeakMap<Server, Visitors>();

/**
 * A server for one connection, which answers with the handlers of a server that all connections share. While a handler
 * runs, the shared server speaks to the client that made the call.
 */
export function standInFor<Instance extends McpServer | Server>(instance: Instance): Instance {
  const shared: Server = instance instanceof Server ? instance : instance.server;
  const visitors = visitorsOf.get(shared) ?? shareOut(shared);
  const inner = shared as unknown as ServerInternals;
  const standIn = new Server(inner._serverInfo, { ...inner._options, capabilities: shared.getCapabilities() });
  const session = { shared, standIn };
  visitors.latest = standIn;

  // By now the route has set its own `onclose`, which would replace an earlier one.
  const openSession = (transport: Transport): void => {
    const { onclose } = transport;
    transport.onclose = () => {
      visitors.present.delete(session);
      onclose?.();
    };
    visitors.present.add(session);
    if (visitors.latest === standIn) visitors.latest = undefined;
  };
  for (const method of ['initialize', 'ping', 'logging/setLevel']) standIn.removeRequestHandler(method);
  for (const name of ['initialized', 'cancelled']) standIn.removeNotificationHandler(`notifications/${name}`);
  standIn.fallbackRequestHandler = async (request, ctx) => {
    const handler = inner._getRequestHandler(request.method) ?? shared.fallbackRequestHandler;
    if (!handler) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
    const lasts = ctx.sessionId !== undefined || !ctx.http;
    if (request.method === 'initialize' && lasts && standIn.transport) openSession(standIn.transport);
    const call: Visit = { shared, standIn };
    visitors.present.add(call);
    try {
      return await answering.run(call, handler, request, ctx);
    } finally {
      call.isOver = true;
      visitors.present.delete(call);
    }
  };
  standIn.fallbackNotificationHandler = message =>
    Promise.resolve(answering.run(session, () => inner._onnotification({ ...message, jsonrpc: '2.0' })));
  standIn.onerror = error => answering.run(session, () => shared.onerror?.(error));
  standIn.onclose = () => answering.run(session, () => shared.onclose?.());
  return (instance === shared ? standIn : Object.create(instance, { server: { value: standIn } })) as Instance;
}

/** Outside a call, the shared server closes its latest connection, but knows and addresses a client only if it is alone. */
function shareOut(shared: Server): Visitors {
  const fields = [...CONNECTION_FIELDS, ...CLIENT_FIELDS];
  const missing = fields.find(field => !(field in shared));
  if (missing) throw new Error(`This release of the SDK has no ${missing}. Build a server for each connection.`);
  const visitors: Visitors = { present: new Set() };
  visitorsOf.set(shared, visitors);
  // The fields as they are, for a transport that the shared server is connected to itself.
  const own: { _transport?: Transport } = {};
  const visit = (): Visit | undefined => (answering.getStore()?.shared === shared ? answering.getStore() : undefined);
  const connected = (): Server[] => {
    const standIns = new Set([...visitors.present].map(({ standIn }) => standIn));
    if (visitors.latest && !own._transport) standIns.add(visitors.latest);
    return [...standIns].filter(standIn => standIn.transport);
  };
  const connection = (): Server | undefined => visit()?.standIn ?? (own._transport ? undefined : connected().pop());
  const client = (): Server | undefined => {
    const [current, standIn] = [visit(), connection()];
    if (!standIn || (current && !current.isOver)) return standIn;
    // The other clients of 2026-07-28 are not connected between their requests, so one of them is never alone.
    const isModern = ((standIn as unknown as ServerInternals)._negotiatedProtocolVersion ?? '') >= '2026-07-28';
    return !isModern && connected().every(other => other === standIn) ? standIn : undefined;
  };
  for (const field of fields) {
    const holder = CLIENT_FIELDS.includes(field) ? client : connection;
    Reflect.set(own, field, Reflect.get(shared, field));
    Object.defineProperty(shared, field, {
      get: (): unknown => Reflect.get(holder() ?? own, field),
      set: (value: unknown): void => {
        Reflect.set(visit()?.standIn ?? own, field, value);
      },
    });
  }

  const direct = { request: shared.request.bind(shared), notification: shared.notification.bind(shared) };
  const addressee = (): Pick<Server, 'request' | 'notification'> | undefined => {
    if (own._transport && !visit()) return direct;
    const standIn = client();
    return standIn?.transport ? standIn : undefined;
  };
  shared.notification = async (message, options) => {
    if (!message.method.endsWith('/list_changed')) return addressee()?.notification(message, options);
    const all = own._transport ? [direct, ...connected()] : connected();
    await answering.run(undefined, () => Promise.allSettled(all.map(to => to.notification(message))));
  };
  const request = (...args: unknown[]): unknown => {
    const to = addressee();
    return to ? Reflect.apply(to.request.bind(to), to, args) : Promise.reject(new Error('Not connected'));
  };
  Object.assign(shared, { request });
  return visitors;
}
