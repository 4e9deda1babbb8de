import { once } from 'node:events';
import type { Evidence } from './connection';
import { MODERN, type Opening } from './eras';
import { HttpConnection } from './http-connection';
import type { VerifyOptions } from './options';
import { withDigests } from './requests';
import { redactSnapshot, type Snapshot } from './snapshot';
import { StdioConnection } from './stdio-connection';
import { Visit } from './visit';

/** All that one connection showed, with credentials already taken out. */
export interface Attempt {
  opening: Opening;
  /** Set once the server has accepted the connection. */
  connected?: Visit['connected'];
  /** Set once every list has been read. */
  snapshot?: Snapshot;
  failures: string[];
  /** The HTTP status behind a failure. */
  status?: number;
  /** The server did not finish in time. */
  hung: boolean;
  /** The server went away, or could not be reached. */
  isLost: boolean;
  /** It serves a client without credentials, and should not. */
  isUnguarded?: boolean;
  evidence: Evidence;
}

/** How a server that has only the HTTP+SSE transport at this URL answers `initialize`. */
const SIGNS_OF_SSE = [400, 404, 405];

/** Opens a connection as a client would, reads what the server offers, and leaves nothing running. */
export async function attempt(opening: Opening, options: VerifyOptions, interrupted: AbortSignal): Promise<Attempt> {
  const { target } = options;
  const first = await connectOnce(opening, options, interrupted);
  const mayBeSse = opening !== MODERN && !first.connected && SIGNS_OF_SSE.includes(first.status ?? 0);
  if (target.kind !== 'http' || target.sse || !mayBeSse) return first;
  const second = await connectOnce(opening, { ...options, target: { ...target, sse: true } }, interrupted);
  return second.connected || (second.status && !SIGNS_OF_SSE.includes(second.status)) ? second : first;
}

async function connectOnce(opening: Opening, options: VerifyOptions, interrupted: AbortSignal): Promise<Attempt> {
  interrupted.throwIfAborted();
  const { target, timeoutMs, redact } = options;
  const connection = target.kind === 'http' ? new HttpConnection(target) : new StdioConnection(target.launch);
  const visit = new Visit(opening, connection, options);

  // Not AbortSignal.timeout, whose timer would let the process end in silence when nothing else is pending.
  const expiry = new AbortController();
  const timer = setTimeout(() => expiry.abort(), timeoutMs);
  const done = new AbortController();
  const failure = await Promise.race([
    visit.run(() => timer.refresh()).catch((error: unknown) => visit.explain(error)),
    once(expiry.signal, 'abort').then(() => `${visit.step} did not finish within ${timeoutMs / 1000} s.`),
    once(interrupted, 'abort', { signal: done.signal }).then(() => 'Interrupted.'),
  ]);
  clearTimeout(timer);
  done.abort();
  // Copied before disposing, which makes a request that is still waiting fail.
  const snapshot = visit.snapshot && redactSnapshot(visit.snapshot, redact);
  const seen = {
    connected: visit.connected && { ...visit.connected, server: redact(visit.connected.server) },
    snapshot: snapshot && { ...snapshot, calls: snapshot.calls.map(withDigests) },
    failures: redact([...visit.failures, ...(failure ? [failure] : [])]),
    status: visit.status,
    hung: expiry.signal.aborted,
    isLost: connection.lost !== undefined,
  };
  await connection.dispose();
  const { http, refusal, log, strayStdout } = connection.evidence;
  return {
    opening,
    ...seen,
    evidence: { http, refusal: redact(refusal), log: redact(log), strayStdout: redact(strayStdout) },
  };
}
