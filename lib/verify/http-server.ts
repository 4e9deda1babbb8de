import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ServerProcess, type Launch } from './server-process';
import { Setback } from './setback';

const POLL_MS = 50;
const CONNECT_MS = 2000;

/** Starts a server and waits until the port of its URL is open. The caller stops it. */
export async function startHttpServer(
  launch: Launch,
  url: URL,
  timeoutMs: number,
  interrupted: AbortSignal,
): Promise<ServerProcess> {
  // Whatever holds the port would answer in the server's place, and might pass for both sides of a comparison.
  if (await isListening(url)) {
    throw new Setback(`Something already listens at ${url.origin}. Stop it, or give the server another port.`);
  }
  const server = new ServerProcess(launch, 'server');
  const deadline = Date.now() + timeoutMs;
  while (!(await isListening(url))) {
    if (server.end || Date.now() > deadline || interrupted.aborted) {
      const reason = server.end ?? `Nothing listened at ${url.origin} within ${timeoutMs / 1000} s.`;
      await server.stop();
      throw new Setback(reason, server.log);
    }
    await sleep(POLL_MS);
  }
  return server;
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
