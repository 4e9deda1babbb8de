import { isDeepStrictEqual } from 'node:util';
import { FALLBACK, type Attempt, type Opening } from './attempt';
import { readBaseline, writeBaseline, type Baseline } from './baseline';
import { compareSnapshots } from './compare-snapshots';
import type { Difference } from './difference';
import { ERAS, LEGACY, MODERN, type Era } from './eras';
import type { VerifyOptions } from './options';
import { findRevision } from './revision/revision';
import { surveyRevision } from './revision/survey-revision';
import { snapshotsOf, survey, type Survey } from './survey';

export interface Verification extends Survey {
  /** What the server was to be compared with. A revision has a survey of its own. */
  reference?: { label: string; survey?: Survey };
  comparisons: { era: Era; differences: Difference[] }[];
  saved?: { eras: Era[]; failure?: string };
  ok: boolean;
}

export async function verify(options: VerifyOptions, interrupted: AbortSignal): Promise<Verification> {
  // First, so that no server is started for a comparison that cannot be made.
  const stored = options.against ? await readBaseline(options.against) : undefined;
  const revision = options.againstRef ? await findRevision(options.againstRef) : undefined;

  const planned: Opening[] = options.eras.length > 1 ? [...options.eras, FALLBACK] : [...options.eras];
  const current = await survey(planned, options, interrupted);
  const { attempts } = current;
  checkFallbackTools(attempts);
  const seen = snapshotsOf(current);

  // Second, since an install is slow and in vain if this server cannot be read. Never both at once: they share a port.
  const { launch } = options.target;
  const isReadable = ERAS.some(era => seen[era]);
  const old =
    revision && launch && isReadable ? await surveyRevision(revision, launch, options, interrupted) : undefined;
  const baseline = old ? snapshotsOf(old) : stored;
  const label = revision?.label ?? options.against;
  const reference = label === undefined ? undefined : { label, survey: old };
  const comparisons = baseline ? compare(baseline, seen) : [];
  const saved = options.save ? await save(options.save, seen) : undefined;
  const ok =
    planned.every(opening => attempts.get(opening)?.failures.length === 0) &&
    comparisons.every(({ differences }) => differences.length === 0) &&
    (!reference || comparisons.length > 0) &&
    !saved?.failure;
  return { ...current, reference, comparisons, saved, ok };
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
