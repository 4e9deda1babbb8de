import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PortWatch } from './port-watch';
import { ServerProcess, type Launch } from './server-process';
import { Setback } from './setback';
import type { HttpTarget } from './target';

const POLL_MS = 50;
const CONNECT_MS = 2000;

/** An HTTP server that verify has started. The caller stops it. */
export class HttpServer extends ServerProcess {
  private readonly deadline: number;

  private constructor(
    launch: Launch,
    private readonly target: HttpTarget,
    private readonly timeoutMs: number,
    private readonly ports?: PortWatch,
  ) {
    super(ports?.watched(launch) ?? launch, 'server');
    this.deadline = Date.now() + timeoutMs;
  }

  static async start(launch: Launch, target: HttpTarget, timeoutMs: number): Promise<HttpServer> {
    if (target.findsPort) return new HttpServer(launch, target, timeoutMs, new PortWatch());
    // Whatever holds the port would answer in the server's place, and might pass for both sides of a comparison.
    if (await isListening(target.url)) {
      throw new Setback(`Something already listens at ${target.url.origin}. Stop it, or give the server another port.`);
    }
    return new HttpServer(launch, target, timeoutMs);
  }

  /** Waits until the server has opened the port of its URL, or any port if that is to be found. */
  async firstTarget(interrupted: AbortSignal): Promise<HttpTarget> {
    const target = await this.nextTarget(interrupted);
    if (target) return target;
    const within = `within ${this.timeoutMs / 1000} s`;
    const reason =
      this.end ??
      (this.ports
        ? `The server was not seen to open a port ${within}. If it runs under Deno or Docker, name the port in --url.`
        : `Nothing listened at ${this.target.url.origin} ${within}.`);
    await this.stop();
    throw new Setback(reason, this.log);
  }

  /** Undefined once the server has ended, or its time to start is up. */
  async nextTarget(interrupted: AbortSignal): Promise<HttpTarget | undefined> {
    while (!interrupted.aborted) {
      const url = new URL(this.target.url);
      const port = this.ports?.take();
      if (port) url.port = port;
      // A port may have been opened only to see whether it is free.
      if ((port || !this.ports) && (await isListening(url))) return { ...this.target, url };
      if (port) continue;
      if (this.end || Date.now() > this.deadline) break;
      await sleep(POLL_MS);
    }
    return undefined;
  }

  override async stop(): Promise<void> {
    await super.stop();
    this.ports?.end();
  }
}

async function isListening({ hostname, port, protocol }: URL): Promise<boolean> {
  const socket = connect({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (protocol === 'https:' ? 443 : 80)),
  });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
