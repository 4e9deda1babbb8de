import {
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type HandleRequestOptions,
  type McpServer,
  type Server,
} from '@modelcontextprotocol/server';
import { mayServeModern, serveModern, type HttpOptions } from './modern-request';

/** The web-standard 2025 transport, which also serves 2026-07-28 once it is connected with `connectEitherEra`. */
export class DualEraWebTransport extends WebStandardStreamableHTTPServerTransport {
  readonly #options: HttpOptions;
  #waiting: McpServer | Server | undefined;

  constructor(options: HttpOptions = {}) {
    super(options);
    this.#options = options;
  }

  connectOnRequest(server: McpServer | Server): void {
    this.#waiting = server;
  }

  override async handleRequest(request: Request, extras?: HandleRequestOptions): Promise<Response> {
    const server = this.#waiting;
    this.#waiting = undefined;
    const options = this.#options;
    const mayBeModern = server && mayServeModern(name => request.headers.get(name) ?? '', options);
    if (mayBeModern && !(await isLegacyRequest(request, extras?.parsedBody, options))) {
      return serveModern(server, this, options, handler => handler.fetch(request, extras));
    }
    await server?.connect(this);
    return super.handleRequest(request, extras);
  }
}
