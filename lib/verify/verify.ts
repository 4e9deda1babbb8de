import { setTimeout as sleep } from 'node:timers/promises';
import { readBaseline, writeBaseline, type Baseline } from './baseline';
import { compareCalls } from './compare-calls';
import { compareSnapshots } from './compare-snapshots';
import type { Comparison } from './difference';
import { ERAS, FALLBACK, LEGACY, MODERN, type Era, type Opening } from './eras';
import { judge } from './judge';
import type { VerifyOptions } from './options';
import { findRevision } from './revision/revision';
import { surveyRevision } from './revision/survey-revision';
import type { Snapshot } from './snapshot';
import { snapshotsOf, survey, type Survey } from './survey';

/** Long enough for a clock that shows seconds to move on. */
const PAUSE_MS = 1000;

export interface Verification extends Survey {
  /** What the server was to be compared with. A revision has a survey of its own. */
  reference?: { label: string; survey?: Survey };
  comparisons: (Comparison & { era: Era })[];
  saved?: { file: string; eras: Era[]; failure?: string };
  ok: boolean;
}

export async function verify(options: VerifyOptions, interrupted: AbortSignal): Promise<Verification> {
  // First, so that no server is started for a comparison that cannot be made.
  const stored = options.against ? readBaseline(options.against, options.redact) : undefined;
  const revision = options.againstRef ? await findRevision(options.againstRef) : undefined;

  const planned: Opening[] = options.eras.length > 1 ? [...options.eras, FALLBACK] : [...options.eras];
  const current = await survey(planned, options, interrupted);
  const seen = snapshotsOf(current);

  // Second, since an install is slow and in vain if this server cannot be read. Never both at once: they share a port.
  const { launch } = options.target;
  const isReadable = ERAS.some(era => seen[era]);
  const old =
    revision && launch && isReadable ? await surveyRevision(revision, launch, options, interrupted) : undefined;
  const baseline = (old ? snapshotsOf(old) : stored) ?? {};
  const label = revision?.label ?? options.against;
  const reference = label === undefined ? undefined : { label, survey: old };

  judge(current.attempts, era => counterpart(baseline, era));
  const comparisons = await compare(baseline, seen, options, interrupted);
  const saved = options.save ? await save(options.save, seen) : undefined;
  // An old server that broke off midway leaves part of the new one with nothing to be held to.
  const isPartial = [...(old?.attempts.values() ?? [])].some(
    ({ snapshot, failures }) => snapshot && failures.length > 0,
  );
  const ok =
    planned.every(opening => current.attempts.get(opening)?.failures.length === 0) &&
    comparisons.every(({ differences }) => differences.length === 0) &&
    (!reference || (comparisons.length > 0 && !isPartial)) &&
    !saved?.failure;
  return { ...current, reference, comparisons, saved, ok };
}

/** A client that negotiates moves to the new era, so that is held to the old one's offer, but not to its HTTP form. */
function counterpart(baseline: Baseline, era: Era): Snapshot | undefined {
  const otherEra = baseline[era === MODERN ? LEGACY : MODERN];
  return baseline[era] ?? (otherEra && { ...otherEra, http: undefined });
}

async function compare(
  baseline: Baseline,
  seen: Baseline,
  options: VerifyOptions,
  interrupted: AbortSignal,
): Promise<Verification['comparisons']> {
  const pairs = ERAS.flatMap(era => {
    const [before, after] = [counterpart(baseline, era), seen[era]];
    return before && after ? { era, before, after } : [];
  });

  // What reads differently is read once more, to see whether it ever reads the same. A tool is never called again.
  const isRead = ({ method }: { method: string }): boolean => method !== 'tools/call';
  const inDoubt = pairs
    .filter(({ before, after }) => compareCalls(before.calls, after.calls.filter(isRead), []).differences.length > 0)
    .map(({ era }) => era);
  let repeated: Baseline = {};
  if (inDoubt.length > 0) {
    await sleep(PAUSE_MS, undefined, { signal: interrupted });
    repeated = snapshotsOf(
      await survey(inDoubt, { ...options, requests: options.requests.filter(isRead) }, interrupted),
    );
  }
  return pairs.map(({ era, before, after }) => ({ era, ...compareSnapshots(before, after, repeated[era]) }));
}

async function save(file: string, seen: Baseline): Promise<Verification['saved']> {
  const eras = ERAS.filter(era => seen[era]);
  if (eras.length === 0) return { file, eras, failure: 'no era could be read' };
  try {
    await writeBaseline(file, seen);
    return { file, eras };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { file, eras: [], failure: code === 'ENOENT' ? 'its folder does not exist' : (code ?? message) };
  }
}
