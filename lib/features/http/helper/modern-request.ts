import {
  createMcpHandler,
  isSpecType,
  Server,
  type McpRequestContext,
  type McpHttpHandler,
  type McpServer,
  type ServerContext,
  type ServerEventBus,
  type Transport,
  type WebStandardStreamableHTTPServerTransportOptions,
} from '@modelcontextprotocol/server';

/** `bus` is what 2026-07-28 listeners hear. `initializeEachRequest` runs `oninitialized` ahead of each such request. */
interface ModernOptions {
  bus?: ServerEventBus;
  initializeEachRequest?: boolean;
}

export type HttpOptions = WebStandardStreamableHTTPServerTransportOptions & ModernOptions;

/**
 * Whether the headers name 2026-07-28 and pass the Host and Origin options, which `createMcpHandler` does not check.
 * A request that fails those goes to the 2025 transport, to be refused there.
 */
export function mayServeModern(header: (name: string) => string, options: HttpOptions): boolean {
  if (header('mcp-protocol-version') < '2026-07-28') return false;
  if (!options.enableDnsRebindingProtection) return true;
  const isListed = (name: string, list?: string[]): boolean => !list?.length || list.includes(header(name));
  return isListed('host', options.allowedHosts) && (!header('origin') || isListed('origin', options.allowedOrigins));
}

/**
 * A session had a stream for logs and progress. On 2026-07-28 they go with the call, if the client asks for them.
 * What comes after the request has ended is dropped, and does not reject.
 */
function sendWithRequest(server: Server, hadStream: boolean): void {
  let call: ServerContext['mcpReq'] | undefined;
  for (const method of hadStream ? ['tools/call', 'prompts/get', 'resources/read'] : []) {
    server.use(method, (request, ctx, next) => {
      call = ctx.mcpReq;
      return next(request, ctx);
    });
  }
  const send = server.notification.bind(server);
  server.notification = async (message, options) => {
    if (!server.transport) return;
    if (!call || options?.relatedRequestId !== undefined) return send(message, options);
    if (message.method === 'notifications/progress') return call.notify(message);
    if (!isSpecType.LoggingMessageNotification(message)) return send(message, options);
    return call.log(message.params.level, message.params.data, message.params.logger);
  };
}

/** Serves one 2026-07-28 request. No session follows it, so the server and the transport close when it ends. */
export async function serveModern<Reply>(
  instance: McpServer | Server,
  transport: Transport,
  options: HttpOptions,
  respond: (handler: McpHttpHandler) => Promise<Reply>,
): Promise<Reply> {
  const server = instance instanceof Server ? instance : instance.server;
  const onerror = (error: Error): void => {
    transport.onerror?.(error);
    server.onerror?.(error);
  };
  const { onclose } = server;
  server.onclose = () => {
    Reflect.deleteProperty(server, 'onclose');
    transport.close().catch(onerror);
    onclose?.();
  };
  const connect = server.connect.bind(server);
  server.connect = async exchange => {
    if (options.initializeEachRequest)
      await Promise.resolve()
        .then(() => server.oninitialized?.())
        .catch(onerror);
    return connect(Object.assign(exchange, { onmessage: transport.onmessage }));
  };
  const hasSessions = options.sessionIdGenerator !== undefined;
  sendWithRequest(server, hasSessions);

  const factory = ({ requestInfo }: McpRequestContext): McpServer | Server => {
    // No change would ever reach this listener. With nothing on offer, its stream ends at once.
    if (!options.bus && requestInfo?.headers.get('mcp-method') === 'subscriptions/listen') {
      const none = { listChanged: false };
      server.registerCapabilities({ tools: none, prompts: none, resources: { ...none, subscribe: false } });
    }
    return instance;
  };
  const handler = createMcpHandler(factory, {
    ...options,
    legacy: 'reject',
    responseMode: options.enableJsonResponse && !hasSessions ? 'json' : 'auto',
    // The default logger would warn of JSON mode on every request.
    logger: {},
    onerror,
  });
  try {
    return await respond(handler);
  } finally {
    // The handler closes only a server that it has connected, which it does not for a refusal or a subscription.
    if (!server.transport) server.onclose?.();
  }
}
