import { setTimeout as sleep } from 'node:timers/promises';
import { tryAnonymously, withoutCredentials } from './anonymous';
import { attempt, type Attempt } from './attempt';
import type { Baseline } from './baseline';
import { ERAS, LEGACY, MODERN, type Opening } from './eras';
import { HttpServer } from './http-server';
import type { VerifyOptions } from './options';
import { Setback } from './setback';

const EXIT_MS = 5000;

/** All that was seen of one server. */
export interface Survey {
  planned: Opening[];
  /** In the order tried. One that was planned is missing if the server hung or ended before its turn. */
  attempts: Map<Opening, Attempt>;
  setback?: { message: string; log: string };
}

export async function survey(planned: Opening[], given: VerifyOptions, interrupted: AbortSignal): Promise<Survey> {
  const { target, timeoutMs, redact } = given;
  let options = given;
  const attempts = new Map<Opening, Attempt>();
  let server: HttpServer | undefined;
  try {
    if (target.kind === 'http' && target.launch) {
      server = await HttpServer.start(target.launch, target, timeoutMs);
      options = { ...given, target: await server.firstTarget(interrupted) };
    }
    // One at a time: a stdio server may hold a port or a lock.
    for (const opening of planned) {
      let result = await attempt(opening, options, interrupted);
      // The server may also open ports for other things, such as metrics.
      while (target.kind === 'http' && target.findsPort && attempts.size === 0 && !showsMcpRoute(result)) {
        const next = await server?.nextTarget(interrupted);
        if (!next) break;
        options = { ...given, target: next };
        result = await attempt(opening, options, interrupted);
      }
      attempts.set(opening, result);
      // A crash closes the socket before its exit status is known.
      if (server && result.isLost) await Promise.race([server.ended, sleep(EXIT_MS, undefined, { ref: false })]);
      const end = result.failures.length > 0 ? server?.end : undefined;
      if (end) result.failures.push(end);
      // Going on after a hang would multiply the timeout.
      if (result.hung || end) break;
    }
    await knock(attempts, server, options, interrupted);
    return { planned, attempts };
  } catch (error) {
    return abandoned(planned, error, options);
  } finally {
    await server?.stop();
    if (server) for (const { evidence } of attempts.values()) evidence.log = redact(server.log);
    interrupted.throwIfAborted();
  }
}

const showsMcpRoute = ({ connected, status }: Attempt): boolean =>
  connected !== undefined || (status !== undefined && ![404, 405].includes(status));

export function abandoned(planned: Opening[], error: unknown, { redact }: VerifyOptions): Survey {
  if (!(error instanceof Setback)) throw error;
  return { planned, attempts: new Map(), setback: { message: redact(error.message), log: redact(error.log) } };
}

/** Last, since a server may lock out a client that it has refused. */
async function knock(
  attempts: Survey['attempts'],
  server: HttpServer | undefined,
  options: VerifyOptions,
  interrupted: AbortSignal,
): Promise<void> {
  const stranger = options.target.kind === 'http' && withoutCredentials(options.target);
  for (const era of ERAS) {
    const { snapshot, failures } = attempts.get(era) ?? {};
    if (!stranger || !snapshot) continue;
    const outcome = await tryAnonymously(era, stranger, options, interrupted);
    if (outcome && !server?.end) snapshot.anonymous = outcome;
    else
      failures?.push(`A request without the credentials proved nothing. ${server?.end ?? 'It hung or got HTTP 429.'}`);
  }
}

export function snapshotsOf({ attempts }: Survey): Baseline {
  return { [LEGACY]: attempts.get(LEGACY)?.snapshot, [MODERN]: attempts.get(MODERN)?.snapshot };
}
