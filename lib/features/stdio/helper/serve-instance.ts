import { PassThrough } from 'node:stream';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJSONRPCRequest,
  isSpecType,
  LATEST_PROTOCOL_VERSION,
  PROTOCOL_VERSION_META_KEY,
  Server,
  type InitializeResult,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type McpRequestContext,
  type McpServer,
  type Transport,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/**
 * Stands in for `server.connect(stdioTransport)`, and serves that one server to a 2025 or a 2026-07-28 client.
 * A server cannot go back from 2026-07-28, so a double answers `server/discover` and the next request decides.
 */
export async function serveInstance(instance: McpServer | Server, given?: Transport): Promise<void> {
  const server = instance instanceof Server ? instance : instance.server;
  const transport = given ?? drainingTransport(server);
  const onerror = (error: Error): void => server.onerror?.(error);
  const legacy = laneOver(transport);
  const probe = laneOver(legacy);
  const modern = laneOver(legacy);
  const releaseRequests = holdRequests(server);
  let chosen: Transport | undefined;
  let toServer: Partial<Pick<Transport, 'onmessage' | 'onclose'>> = {};
  let greeting: JSONRPCRequest | undefined;
  let introduction: Promise<InitializeResult> | undefined;

  function laneFor(message: JSONRPCMessage): Transport {
    if (chosen || !isJSONRPCRequest(message)) return chosen ?? legacy;
    const meta: Record<string, unknown> = message.params?._meta ?? {};
    const isModern = PROTOCOL_VERSION_META_KEY in meta;
    if (isModern && !greeting) {
      greeting = greetingFor(meta);
      introduction = introduce(legacy, toServer.onmessage, greeting);
    }
    if (isModern && message.method === 'server/discover') return probe;
    if (!isModern) releaseRequests();
    chosen = isModern ? modern : legacy;
    return chosen;
  }

  async function createDouble(): Promise<Server> {
    if (!introduction) throw new Error('No 2026-07-28 client has asked');
    const { serverInfo, instructions = '' } = await introduction;
    return new Server(serverInfo, { capabilities: server.getCapabilities(), instructions });
  }

  async function leaveLegacyLane({ era }: McpRequestContext): Promise<McpServer | Server> {
    // A client that the server's own `initialize` handler refuses gets no further.
    await introduction;
    // The client is still there, so the server's own `onclose` must not run.
    const { onclose } = server;
    Reflect.deleteProperty(server, 'onclose');
    toServer.onclose?.();
    toServer = {};
    if (onclose) server.onclose = onclose;
    releaseRequests();
    if (era === 'modern' && greeting) {
      // For the transport's hooks. The server has had the first, and ignores the second.
      transport.onmessage?.(greeting);
      transport.onmessage?.({ jsonrpc: '2.0', method: 'notifications/initialized' });
    }
    return instance;
  }

  const hooks = { onmessage: transport.onmessage, onerror: transport.onerror, onclose: transport.onclose };
  transport.onmessage = (message, extra) => {
    hooks.onmessage?.(message, extra);
    legacy.onmessage?.(message, extra);
  };
  transport.onerror = error => {
    hooks.onerror?.(error);
    onerror(error);
  };
  transport.onclose = () => {
    hooks.onclose?.();
    for (const lane of [legacy, probe, modern]) lane.onclose?.();
  };
  serveStdio(createDouble, { transport: probe, onerror });
  serveStdio(leaveLegacyLane, { transport: modern, onerror });
  await instance.connect(legacy);
  // The lanes part only here, so that a hook which is put on `server.transport` next sees both eras.
  toServer = { ...legacy };
  legacy.onclose = () => toServer.onclose?.();
  legacy.onmessage = (message, extra) => {
    if ('id' in message && message.id === 'mcp-compat') return;
    const lane = laneFor(message);
    (lane === legacy ? toServer : lane).onmessage?.(message, extra);
  };
  await transport.start();
}

/** Writes to `transport`, and receives only the messages that are handed to it. */
function laneOver(transport: Transport): Transport {
  return {
    start: () => Promise.resolve(),
    send: (message, options) => transport.send(message, options),
    close: () => transport.close(),
  };
}

/** The `initialize` that a 2026-07-28 client would have sent. */
function greetingFor(meta: Record<string, unknown>): JSONRPCRequest {
  const [declared, info] = [meta[CLIENT_CAPABILITIES_META_KEY], meta[CLIENT_INFO_META_KEY]];
  const params = {
    protocolVersion: LATEST_PROTOCOL_VERSION,
    capabilities: isSpecType.ClientCapabilities(declared) ? declared : {},
    clientInfo: isSpecType.Implementation(info) ? info : { name: 'unknown', version: '' },
  };
  return { jsonrpc: '2.0', id: 'mcp-compat', method: 'initialize', params };
}

/** A server tells its name and instructions only in reply to `initialize`. The client does not see this one. */
function introduce(
  lane: Transport,
  deliver: Transport['onmessage'],
  greeting: JSONRPCRequest,
): Promise<InitializeResult> {
  const send = lane.send.bind(lane);
  const reply = new Promise<InitializeResult>((resolve, reject) => {
    lane.send = async (message, options) => {
      if ('method' in message || message.id !== greeting.id) return send(message, options);
      lane.send = send;
      if ('error' in message) reject(new Error(message.error.message));
      else resolve(message.result as InitializeResult);
    };
  });
  // Nothing awaits it if the SDK refuses the client's message first.
  reply.catch(() => undefined);
  deliver?.(greeting);
  return reply;
}

/** The server's own requests wait for the returned function, since the client's era decides how they are sent. */
function holdRequests(server: Server): () => void {
  const request = server.request.bind(server);
  const held: (() => void)[] = [];
  const hold = async (...args: unknown[]): Promise<unknown> => {
    await new Promise<void>(resolve => held.push(resolve));
    return Reflect.apply(server.request.bind(server), server, args);
  };
  Object.assign(server, { request: hold });
  return () => {
    server.request = request;
    for (const resume of held.splice(0)) setImmediate(resume);
  };
}

/** The SDK's transport closes when stdin ends, and drops replies. This one closes after them, and only for `onclose`. */
function drainingTransport(server: Server): Transport {
  const input = process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause());
  const transport = new StdioServerTransport(input);
  const unanswered = new Set<unknown>();
  let hasClient = false;
  const settle = (id?: unknown): void => {
    unanswered.delete(id);
    if (process.stdin.readableEnded && unanswered.size === 0 && hasClient && server.onclose) input.end();
  };
  transport.onmessage = message => {
    hasClient = true;
    if (!('method' in message)) return;
    const { requestId }: Record<string, unknown> = message.params ?? {};
    if (message.method === 'notifications/cancelled') settle(requestId);
    if ('id' in message && message.id !== 'mcp-compat' && message.method !== 'subscriptions/listen') {
      unanswered.add(message.id);
    }
  };
  const send = transport.send.bind(transport);
  transport.send = message => send(message).then(() => settle('method' in message ? undefined : message.id));
  process.stdin.once('end', () => setImmediate(settle));
  return transport;
}
