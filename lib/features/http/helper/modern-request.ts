import {
  createMcpHandler,
  Server,
  type McpHttpHandler,
  type McpServer,
  type Transport,
  type WebStandardStreamableHTTPServerTransportOptions,
} from '@modelcontextprotocol/server';

export type HttpOptions = WebStandardStreamableHTTPServerTransportOptions;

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
    delete server.onclose;
    transport.close().catch(onerror);
    onclose?.();
  };
  const handler = createMcpHandler(() => instance, {
    ...options,
    legacy: 'reject',
    responseMode: options.enableJsonResponse ? 'json' : 'auto',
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
