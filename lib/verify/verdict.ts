import { FALLBACK, type Opening } from './attempt';
import { LEGACY, MODERN } from './eras';
import type { Verification } from './verify';

/** What the server speaks, in a sentence, with the usual cause where the pattern of failures has one. */
export function verdict({ attempts, planned, comparisons, saved, ok }: Verification): string {
  const works = (opening: Opening): boolean => attempts.get(opening)?.failures.length === 0;
  const refuses = (opening: Opening): boolean => {
    const attempt = attempts.get(opening);
    return attempt !== undefined && !attempt.connected && attempt.evidence.refusal !== undefined;
  };

  if (planned.every(works)) {
    const speaks = `The server speaks ${planned.filter(opening => opening !== FALLBACK).join(' and ')}`;
    if (ok) return `${speaks}.`;
    if (comparisons.some(({ differences }) => differences.length > 0))
      return `${speaks}, but differs from the baseline.`;
    return `${speaks}, but ${saved?.failure ? 'the baseline was not saved' : 'could not be compared'}.`;
  }
  if (works(LEGACY) && refuses(MODERN)) {
    return `The server speaks ${LEGACY} only. If it is held there or not yet migrated, pass --era ${LEGACY}.`;
  }
  if (works(MODERN) && refuses(LEGACY)) return `The server speaks ${MODERN} only, so ${LEGACY} clients are shut out.`;
  if (works(LEGACY) && works(MODERN) && refuses(FALLBACK)) {
    return (
      'The server speaks both eras, but not to a client that probes and then falls back.\n' +
      'The usual cause is serveStdio(() => server): the factory must build a new server each time it is called.'
    );
  }
  const reached = [...attempts.values()].some(attempt => attempt.connected);
  return reached ? 'The server failed a check.' : 'No connection succeeded.';
}
