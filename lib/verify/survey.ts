import { attempt, type Attempt, type Opening } from './attempt';
import type { Baseline } from './baseline';
import { LEGACY, MODERN } from './eras';
import { startHttpServer } from './http-server';
import type { VerifyOptions } from './options';
import type { ServerProcess } from './server-process';
import { Setback } from './setback';

/** All that was seen of one server. */
export interface Survey {
  planned: Opening[];
  /** In the order tried. One that was planned is missing if the server hung before its turn. */
  attempts: Map<Opening, Attempt>;
  setback?: Setback;
}

export async function survey(planned: Opening[], options: VerifyOptions, interrupted: AbortSignal): Promise<Survey> {
  const { target, timeoutMs } = options;
  const attempts = new Map<Opening, Attempt>();
  let server: ServerProcess | undefined;
  try {
    if (target.kind === 'http' && target.launch) {
      server = await startHttpServer(target.launch, target.url, timeoutMs, interrupted);
    }
    // One at a time: a stdio server may hold a port or a lock.
    for (const opening of planned) {
      interrupted.throwIfAborted();
      const result = await attempt(opening, options, interrupted);
      attempts.set(opening, result);
      // Going on would multiply the timeout.
      if (result.hung) break;
    }
    return { planned, attempts };
  } catch (error) {
    if (error instanceof Setback) return { planned, attempts, setback: error };
    throw error;
  } finally {
    await server?.stop();
    if (server) for (const { evidence } of attempts.values()) evidence.stderr = server.log;
    interrupted.throwIfAborted();
  }
}

export function snapshotsOf({ attempts }: Survey): Baseline {
  return { [LEGACY]: attempts.get(LEGACY)?.snapshot, [MODERN]: attempts.get(MODERN)?.snapshot };
}
