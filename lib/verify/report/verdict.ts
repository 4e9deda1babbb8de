import { INTERNAL_ERROR } from '@modelcontextprotocol/client';
import type { Attempt } from '../attempt';
import { FALLBACK, LEGACY, MODERN, type Opening } from '../eras';
import type { Verification } from '../verify';
import { names } from './wording';

/** What the server speaks, in a sentence, with the usual cause where the pattern of failures has one. */
export function verdict({ attempts, planned, comparisons, saved, setback, ok }: Verification): string {
  const works = (opening: Opening): boolean => attempts.get(opening)?.failures.length === 0;
  const refuses = (opening: Opening): boolean => {
    const attempt = attempts.get(opening);
    return attempt !== undefined && !attempt.connected && !attempt.hung && attempt.evidence.refusal !== undefined;
  };
  const all = [...attempts.values()];
  const differs = comparisons.some(({ differences }) => differences.length > 0);

  if (setback) return 'The server was not started.';
  if (planned.every(works)) {
    const speaks = `The server speaks ${planned.filter(opening => opening !== FALLBACK).join(' and ')}`;
    if (ok) return `${speaks}.`;
    if (differs) return `${speaks}, but differs from the baseline.`;
    return `${speaks}, but ${saved?.failure ? 'the baseline was not saved' : `could not be compared${comparisons.length > 0 ? ' in full' : ''}`}.`;
  }
  const unguarded = all.filter(({ isUnguarded }) => isUnguarded).map(({ opening }) => opening);
  if (unguarded.length > 0) return `The server lets in a client without credentials in ${names(unguarded)}.`;
  // These say nothing of which eras the server speaks.
  const trouble = all.map(troubleIn).find(Boolean);
  if (trouble) {
    const where = all.filter(attempt => troubleIn(attempt)?.[0] === trouble[0]).map(({ opening }) => opening);
    return `${trouble[0]} in ${names(where)}. ${trouble[1]}`;
  }
  if (works(LEGACY) && refuses(MODERN)) {
    const speaks = `The server speaks ${LEGACY} only${differs ? ', and differs from the baseline' : ''}.`;
    return attempts.get(LEGACY)?.evidence.http?.reply === 'HTTP+SSE'
      ? `${speaks} HTTP+SSE has no ${MODERN}, so pass --era ${LEGACY}.`
      : `${speaks} If it is held there or not yet migrated, pass --era ${LEGACY}.`;
  }
  if (works(MODERN) && refuses(LEGACY)) return `The server speaks ${MODERN} only, so ${LEGACY} clients are shut out.`;
  if (works(LEGACY) && works(MODERN) && refuses(FALLBACK)) {
    return (
      'The server speaks both eras, but not to a client that probes and then falls back.\n' +
      'The usual cause is serveStdio(() => server): the factory must build a new server each time it is called.'
    );
  }
  return all.some(attempt => attempt.connected) ? 'The server failed a check.' : 'No connection succeeded.';
}

function troubleIn({ status = 0, connected, evidence }: Attempt): [what: string, advice: string] | undefined {
  if (status === 401) return ['The server wants credentials (HTTP 401)', 'Pass valid ones with --header.'];
  if (status === 403) {
    return [
      'The server forbids the request (HTTP 403)',
      'Check its rules for Host and Origin, and what the credentials allow.',
    ];
  }
  if (status === 429) return ['The server limits requests (HTTP 429)', 'Wait, or raise the limit, and try again.'];
  const isInternal = !connected && evidence.refusal?.startsWith(`error ${INTERNAL_ERROR}:`);
  if (status < 500 && !isInternal) return undefined;
  return [
    `The server broke down (${status ? `HTTP ${status}` : `error ${INTERNAL_ERROR}`})`,
    'Look for the cause in its log.',
  ];
}
