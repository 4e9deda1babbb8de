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
  _getRequestHandler(method: string): Server['fallbackRequestHandler'];
  _onnotification(message: Notification & { jsonrpc: '2.0' }): void;
}

/** The fields in which a server keeps what it knows of its one client. */
const CLIENT_FIELDS = [
  '_transport',
  '_negotiatedProtocolVersion',
  '_clientVersion',
  '_clientCapabilities',
  '_loggingLevels',
];

const answering = new AsyncLocalStorage<{ shared: Server; standIn: Server }>();
const connectedStandIns = new WeakMap<Server, Set<Server>>();

/**
 * A server for one connection, which answers with the handlers of a server that all connections share. While a handler
 * runs, the shared server speaks to the client that made the call.
 */
export function standInFor<Instance extends McpServer | Server>(instance: Instance): Instance {
  const shared: Server = instance instanceof Server ? instance : instance.server;
  const connected = connectedStandIns.get(shared) ?? shareOut(shared);
  const inner = shared as unknown as ServerInternals;
  const standIn = new Server(inner._serverInfo, { ...inner._options, capabilities: shared.getCapabilities() });
  const call = { shared, standIn };

  for (const method of ['initialize', 'ping', 'logging/setLevel']) standIn.removeRequestHandler(method);
  standIn.removeNotificationHandler('notifications/initialized');
  standIn.fallbackRequestHandler = (request, ctx) => {
    const handler = inner._getRequestHandler(request.method) ?? shared.fallbackRequestHandler;
    if (!handler) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, 'Method not found');
    return answering.run(call, handler, request, ctx);
  };
  standIn.fallbackNotificationHandler = message =>
    Promise.resolve(answering.run(call, () => inner._onnotification({ ...message, jsonrpc: '2.0' })));
  standIn.onerror = error => answering.run(call, () => shared.onerror?.(error));
  standIn.onclose = () => answering.run(call, () => shared.onclose?.());

  const connect = standIn.connect.bind(standIn);
  standIn.connect = (transport: Transport) => {
    const { onclose } = transport;
    transport.onclose = () => {
      connected.delete(standIn);
      onclose?.();
    };
    connected.add(standIn);
    return connect(transport);
  };
  return (instance === shared ? standIn : Object.create(instance, { server: { value: standIn } })) as Instance;
}

/** Outside a call, the shared server reads as its latest connection, and sends only if there is no other. */
function shareOut(shared: Server): Set<Server> {
  const missing = CLIENT_FIELDS.find(field => !(field in shared));
  if (missing) throw new Error(`This release of the SDK has no ${missing}. Build a server for each connection.`);
  const connected = new Set<Server>();
  connectedStandIns.set(shared, connected);
  const own: { _transport?: Transport } = {};
  const caller = (): Server | undefined => {
    const call = answering.getStore();
    return call?.shared === shared ? call.standIn : undefined;
  };
  const current = (): Server | undefined => caller() ?? (own._transport ? undefined : [...connected].pop());
  for (const field of CLIENT_FIELDS) {
    Reflect.set(own, field, Reflect.get(shared, field));
    Object.defineProperty(shared, field, {
      get: (): unknown => Reflect.get(current() ?? own, field),
      set: (value: unknown) => Reflect.set(caller() ?? own, field, value),
    });
  }

  const direct = { request: shared.request.bind(shared), notification: shared.notification.bind(shared) };
  const addressee = (): Pick<Server, 'request' | 'notification'> | undefined => {
    const standIn = current();
    if (!standIn) return own._transport ? direct : undefined;
    return standIn.transport && (caller() || connected.size === 1) ? standIn : undefined;
  };
  shared.notification = async (message, options) => {
    const isForAll = message.method.endsWith('/list_changed') && current() !== undefined;
    if (isForAll) await Promise.allSettled([...connected].map(standIn => standIn.notification(message)));
    else await addressee()?.notification(message, options);
  };
  const request = (...args: unknown[]): unknown => {
    const to = addressee();
    return to ? Reflect.apply(to.request.bind(to), to, args) : Promise.reject(new Error('Not connected'));
  };
  Object.assign(shared, { request });
  return connected;
}
