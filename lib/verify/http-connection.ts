import { setTimeout as sleep } from 'node:timers/promises';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Connection, Evidence } from './connection';
import type { HttpTarget } from './target';

const GRACE_MS = 5000;

export class HttpConnection implements Connection {
  readonly transport: StreamableHTTPClientTransport | SSEClientTransport;
  readonly evidence: Evidence = {};
  lost?: string;

  constructor(private readonly target: HttpTarget) {
    const Transport = target.sse ? SSEClientTransport : StreamableHTTPClientTransport;
    this.transport = new Transport(target.url, {
      requestInit: { headers: target.headers },
      // A Streamable HTTP server may refuse GET and DELETE.
      fetch: (url, init) => (target.sse || init?.method === 'POST' ? this.watch(url, init) : fetch(url, init)),
    });
  }

  async dispose(): Promise<void> {
    if (this.transport instanceof StreamableHTTPClientTransport) {
      // The server should not be left holding a session, but one that will not end it has not failed.
      const ended = this.transport.terminateSession().catch(() => {});
      await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
    }
    await this.transport.close();
  }

  private async watch(url: string | URL, init?: RequestInit): Promise<Response> {
    const response = await fetch(url, init).catch((error: Error) => {
      // fetch says only "fetch failed"; the cause says why.
      const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
      if (!init?.signal?.aborted)
        this.lost = `Could not reach ${this.target.url.origin}: ${cause.message || cause.code}.`;
      throw error;
    });
    this.evidence.status = response.ok ? undefined : response.status;
    if (response.ok) {
      // The first reply is the one to `initialize` or `server/discover`, which is where a session starts.
      const streamed = response.headers.get('content-type')?.toLowerCase().startsWith('text/event-stream');
      const reply = this.target.sse ? 'HTTP+SSE' : streamed ? 'SSE' : 'JSON';
      this.evidence.http ??= { reply, session: response.headers.has('mcp-session-id') };
    } else {
      this.evidence.refusal = `HTTP ${response.status} ${response.statusText}`.trim();
    }
    return response;
  }
}
