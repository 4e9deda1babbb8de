import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { InMemoryServerEventBus, type ServerEvent } from '@modelcontextprotocol/server';
import { DualEraTransport } from './dual-era-transport';
import type { HttpOptions } from './modern-request';

const buses = new WeakMap<object, InMemoryServerEventBus>();

/** What the 2026-07-28 clients that listen beside these `sessions` hear. */
export function listenersOf(sessions: object): InMemoryServerEventBus {
  const bus = buses.get(sessions) ?? new InMemoryServerEventBus();
  buses.set(sessions, bus);
  return bus;
}

/** Tells 2026-07-28 listeners what a loop over `sessions` tells 2025 clients. It reaches only this process. */
export function notifyListeners(sessions: object, event: ServerEvent): void {
  buses.get(sessions)?.publish(event);
}

/** A dual-era transport whose 2026-07-28 listeners hear what is announced to all of `sessions`. */
export class DualEraListenTransport extends DualEraTransport {
  constructor(options: HttpOptions, sessions: object) {
    super({ ...options, bus: listenersOf(sessions) });
  }

  override handleRequest(req: IncomingMessage, res: ServerResponse, parsedBody?: unknown): Promise<void> {
    const { server } = req.socket as Socket & { server?: { listening: boolean } };
    // A listener is in no session, so nothing else would end its stream, and `close()` waits for that without an event.
    if (server?.listening && req.headers['mcp-method'] === 'subscriptions/listen') {
      const watch = setInterval(() => server.listening || res.destroy(), 500);
      res.on('close', () => clearInterval(watch));
    }
    return super.handleRequest(req, res, parsedBody);
  }
}
