import type { Server } from '@modelcontextprotocol/server';
import { takeRequests } from './shared';

/** 2026-07-28 has no ping. The client is there for as long as its pipe is open. */
export function answerPings(server: Server): void {
  server.ping = () =>
    server.transport && !process.stdin.readableEnded ? Promise.resolve({}) : Promise.reject(new Error('Not connected'));
  takeRequests(server, ({ method }) => (method === 'ping' ? server.ping() : undefined));
}
