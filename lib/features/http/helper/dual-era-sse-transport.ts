import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler, type NodeIncomingMessageLike } from '@modelcontextprotocol/node';
import type { McpServer, Server } from '@modelcontextprotocol/server';
import { SSEServerTransport, type SSEServerTransportOptions } from '@modelcontextprotocol/server-legacy/sse';
import { mayServeModern, serveModern } from './modern-request';

/** Whether this is a request of 2026-07-28, which takes the way that opens a stream. */
export function isModernPost(req: IncomingMessage): boolean {
  return req.method === 'POST' && mayServeModern(name => String(req.headers[name] ?? ''), {});
}

/** Express middleware. Any other request skips the route, so a 2025 client still falls back to SSE. */
export function only2026(req: IncomingMessage, _res: unknown, next: (skip?: 'route') => void): void {
  next(isModernPost(req) ? undefined : 'route');
}

/** The SSE transport for a GET. For a POST that is connected with `connectEitherEra`, it serves 2026-07-28. */
export class DualEraSSEServerTransport extends SSEServerTransport {
  constructor(endpoint: string, res: ServerResponse, options: SSEServerTransportOptions = {}) {
    super(endpoint, res, options);
    if (!isModernPost(res.req)) return;
    // The route first goes on to set its close hooks.
    const connectOnRequest = (server: McpServer | Server): void => {
      setImmediate(() => void this.#answer(server, res, options).catch(() => res.destroy()));
    };
    // There is no stream, so a loop that sends to all open transports must not fail on this one.
    Object.assign(this, { connectOnRequest, send: () => Promise.resolve() });
  }

  async #answer(server: McpServer | Server, res: ServerResponse, options: SSEServerTransportOptions): Promise<void> {
    const req: IncomingMessage & { body?: unknown } = res.req;
    const withSession = { ...options, sessionIdGenerator: () => this.sessionId };
    await serveModern(server, this, withSession, async handler => {
      if (!mayServeModern(name => String(req.headers[name] ?? ''), options)) return void res.writeHead(403).end();
      await toNodeHandler(handler)(req as NodeIncomingMessageLike, res, req.readableEnded ? req.body : undefined);
    });
  }
}
