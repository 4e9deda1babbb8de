import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  NodeStreamableHTTPServerTransport,
  toNodeHandler,
  toWebRequest,
  type NodeIncomingMessageLike,
} from '@modelcontextprotocol/node';
import { isLegacyRequest, type AuthInfo, type McpServer, type Server } from '@modelcontextprotocol/server';
import { mayServeModern, serveModern, type HttpOptions } from './modern-request';

/** The 2025 transport for Node, which also serves 2026-07-28 once it is connected with `connectEitherEra`. */
export class DualEraTransport extends NodeStreamableHTTPServerTransport {
  readonly httpOptions: HttpOptions;
  #waiting: McpServer | Server | undefined;

  constructor(options: HttpOptions = {}) {
    super(options);
    this.httpOptions = options;
  }

  connectOnRequest(server: McpServer | Server): void {
    this.#waiting = server;
  }

  override async handleRequest(
    req: IncomingMessage & { auth?: AuthInfo },
    res: ServerResponse,
    parsedBody?: unknown,
  ): Promise<void> {
    const server = this.#waiting;
    this.#waiting = undefined;
    const options = this.httpOptions;
    const request = req as NodeIncomingMessageLike;
    if (server && (await isModernNodeRequest(request, parsedBody, options))) {
      return serveModern(server, this, options, handler =>
        toNodeHandler(handler, options)(withRawBody(request), res, parsedBody),
      );
    }
    await server?.connect(this);
    return super.handleRequest(req, res, parsedBody);
  }
}

/** Some hosts read the stream before the route runs, and leave its bytes in `rawBody`. */
function withRawBody(req: NodeIncomingMessageLike & { rawBody?: unknown }): NodeIncomingMessageLike {
  const { rawBody } = req;
  if (!(rawBody instanceof Uint8Array)) return req;
  return Object.assign(req, {
    async *[Symbol.asyncIterator]() {
      yield await Promise.resolve(rawBody);
    },
  });
}

async function isModernNodeRequest(
  req: NodeIncomingMessageLike,
  body: unknown,
  options: HttpOptions,
): Promise<boolean> {
  if (req.method !== 'POST' || !mayServeModern(name => String(req.headers[name] ?? ''), options)) return false;
  // A stream can be read only once, so the headers have to do.
  if (body === undefined) return true;
  // A malformed Host header cannot be converted. The 2025 transport refuses it.
  const request = await toWebRequest(req, body).catch(() => undefined);
  return request !== undefined && !(await isLegacyRequest(request, body));
}
