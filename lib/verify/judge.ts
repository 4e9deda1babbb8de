// The failures that show only beside another connection, or beside what the server did before.
import { isDeepStrictEqual } from 'node:util';
import type { Attempt } from './attempt';
import { pairCalls } from './compare-calls';
import { describeRefusal } from './describe-error';
import { ERAS, FALLBACK, LEGACY, type Era, type Opening } from './eras';
import type { Anonymous, Snapshot } from './snapshot';
import { v1Objections } from './v1-client';

export function judge(attempts: Map<Opening, Attempt>, before: (era: Era) => Snapshot | undefined): void {
  for (const era of ERAS) {
    const attempt = attempts.get(era);
    if (!attempt?.snapshot) continue;
    const { snapshot, failures } = attempt;
    const old = before(era);

    if (era === LEGACY) {
      const known = old ? v1Objections(old) : [];
      failures.push(...v1Objections(snapshot).filter(objection => !known.includes(objection)));
    }
    for (const [{ method, name, refusal, unasked }, earlier] of pairCalls(snapshot.calls, old?.calls ?? [])) {
      if (!refusal || unasked || earlier?.refusal) continue;
      failures.push(`${method} ${name} failed: ${describeRefusal(refusal)}`);
      attempt.status ??= refusal.status;
    }

    const [opening] = [
      ...widening(snapshot.anonymous, old?.anonymous, 'before'),
      ...ERAS.flatMap(other => widening(snapshot.anonymous, attempts.get(other)?.snapshot?.anonymous, `in ${other}`)),
    ];
    attempt.isUnguarded = opening !== undefined;
    if (opening) failures.push(opening);
  }
  checkFallbackTools(attempts);
}

function widening(here: Anonymous | undefined, there: Anonymous | undefined, where: string): string[] {
  if (!here || !there || 'refusal' in here) return [];
  if ('refusal' in there)
    return [`A request without the credentials is served, although it got ${there.refusal} ${where}.`];
  const more = here.tools.filter(name => !there.tools.includes(name));
  return more.length > 0
    ? [`A request without the credentials is offered more than ${where}: ${more.join(', ')}.`]
    : [];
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
