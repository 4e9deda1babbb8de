import { isDeepStrictEqual } from 'node:util';
import { attempt, FALLBACK, type Attempt, type Opening } from './attempt';
import { readBaseline, writeBaseline, type Baseline } from './baseline';
import { compareSnapshots } from './compare-snapshots';
import type { Difference } from './difference';
import { ERAS, LEGACY, MODERN, type Era } from './eras';
import type { VerifyOptions } from './options';

export interface Verification {
  /** In the order tried. One that was planned is missing if the server hung before its turn. */
  attempts: Map<Opening, Attempt>;
  planned: Opening[];
  comparisons: { era: Era; differences: Difference[] }[];
  saved?: { eras: Era[]; failure?: string };
  ok: boolean;
}

export async function verify(options: VerifyOptions, interrupted: AbortSignal): Promise<Verification> {
  // First, so that no server is started for a comparison that cannot be made.
  const baseline = options.against ? await readBaseline(options.against) : undefined;

  const planned: Opening[] = options.eras.length > 1 ? [...options.eras, FALLBACK] : [...options.eras];
  const attempts = new Map<Opening, Attempt>();
  // One at a time: a stdio server may hold a port or a lock.
  for (const opening of planned) {
    interrupted.throwIfAborted();
    const result = await attempt(opening, options, interrupted);
    attempts.set(opening, result);
    // Going on would multiply the timeout.
    if (result.hung) break;
  }
  interrupted.throwIfAborted();
  checkFallbackTools(attempts);

  const seen: Baseline = { [LEGACY]: attempts.get(LEGACY)?.snapshot, [MODERN]: attempts.get(MODERN)?.snapshot };
  const comparisons = baseline ? compare(baseline, seen) : [];
  const saved = options.save ? await save(options.save, seen) : undefined;
  const ok =
    planned.every(opening => attempts.get(opening)?.failures.length === 0) &&
    comparisons.every(({ differences }) => differences.length === 0) &&
    !saved?.failure;
  return { attempts, planned, comparisons, saved, ok };
}

/** The fallback runs a server's factory a second time, which is when set-up that happens only once goes missing. */
function checkFallbackTools(attempts: Map<Opening, Attempt>): void {
  const [direct, afterProbe] = ([LEGACY, FALLBACK] as const).map(opening =>
    attempts.get(opening)?.snapshot?.tools.map(tool => tool.name),
  );
  if (direct && afterProbe && !isDeepStrictEqual(new Set(direct), new Set(afterProbe))) {
    attempts.get(FALLBACK)?.failures.push('tools/list names other tools than it does for a client that did not probe.');
  }
}

function compare(baseline: Baseline, seen: Baseline): Verification['comparisons'] {
  return ERAS.flatMap(era => {
    const after = seen[era];
    // A client that negotiates moves to the new era, so that is held to the old one's offer, but not to its HTTP form.
    const otherEra = baseline[era === MODERN ? LEGACY : MODERN];
    const before = baseline[era] ?? (otherEra && { ...otherEra, http: undefined });
    return before && after ? { era, differences: compareSnapshots(before, after) } : [];
  });
}

async function save(file: string, seen: Baseline): Promise<Verification['saved']> {
  const eras = ERAS.filter(era => seen[era]);
  if (eras.length === 0) return { eras, failure: 'no era could be read' };
  try {
    await writeBaseline(file, seen);
    return { eras };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { eras: [], failure: code === 'ENOENT' ? 'its folder does not exist' : (code ?? message) };
  }
}
