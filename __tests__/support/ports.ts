import { once } from 'node:events';
import net from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A port on which nothing listens, and which the system gives to no one else until the test ends. A connection that
 * outlives its listener holds it, and does not stop a server from asking for it by number.
 */
export async function reservePort(): Promise<number> {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as net.AddressInfo;
  const near = net.connect(port, '127.0.0.1');
  const [[far]] = await Promise.all([once(listener, 'connection'), once(near, 'connect')]);
  listener.close();
  onTestFinished(() => [near, far].forEach(socket => socket.destroy()));
  return port;
}
