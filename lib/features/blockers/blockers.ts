import { unique } from '../../collections';
import { fact, inSamePackage, type Analysis } from '../../mcp/analysis';
import { adaptersAt, entryCallOf } from '../../mcp/serving/adapters';
import { needsProof, type Blocker } from '../../mcp/serving/blocker';
import { CLIENT_IDENTITY, HANDSHAKE } from '../../mcp/serving/rules';
import type { Serving } from '../../mcp/serving/serving';
import { servings } from '../../mcp/serving/servings';
import { isWaived } from '../../rules/markers';
import { contains, enclosingFunction } from '../../source/ast';
import { SESSION_BLOCKERS, SESSION_GUARD, initializeBlockers, initializeGuards, sessionBlockers } from '../sessions';
import { isNeededBeforeCalls } from './before-calls';
import { clientRequests } from './client-requests';
import { handshakeHooks } from './handshake';
import { unsetIdentity } from './identity';
import { remediesFor, SUBSTITUTES, wishesOf, type Remedy } from './remedies';
import { CLIENT_REQUEST } from './rules';
import { subscriptions } from './subscriptions';

/** A read of a raw `initialize` belongs to the stdio sites whose hook it is in, or to all if there is no other kind. */
function withStdioHolds(analysis: Analysis, blocker: Blocker, all: Blocker[]): Blocker {
  if (blocker.rule !== CLIENT_IDENTITY || blocker.holds.length > 0) return blocker;
  const around = servings(analysis).filter(({ node }) => inSamePackage(analysis, node, blocker.node));
  if (around.every(({ transport }) => transport === 'stdio')) return { ...blocker, holds: around };
  const holds = all
    .filter(({ rule, node }) => rule === HANDSHAKE && contains(enclosingFunction(node) ?? node, blocker.node))
    .flatMap(hook => hook.holds);
  return holds.every(({ transport }) => transport === 'stdio') ? { ...blocker, holds } : blocker;
}

/** Whether or not there is a remedy. */
const found = fact((analysis): Blocker[] => {
  const hooks = handshakeHooks(analysis);
  const ofInitialize = initializeBlockers(analysis);
  return [
    ...hooks,
    ...unsetIdentity(analysis, hooks),
    ...clientRequests(analysis),
    ...subscriptions(analysis),
    ...ofInitialize.map(blocker => withStdioHolds(analysis, blocker, ofInitialize)),
  ];
});

/** The blockers of each stdio serving, each with its remedies. A person has dealt with a waived one. */
const stdioRemedies = fact(analysis => {
  const remediesAt = (serving: Serving): Map<Blocker, Remedy[] | undefined> => {
    const own = found(analysis).filter(({ holds, node, rule }) => holds.includes(serving) && !isWaived(node, rule));
    return new Map(own.map(blocker => [blocker, remediesFor(analysis, blocker, own)]));
  };
  const stdio = servings(analysis).filter(({ transport }) => transport === 'stdio');
  return new Map(stdio.map(serving => [serving, remediesAt(serving)]));
});

/** All that a stdio serving needs for a 2026-07-28 client to fare like a 2025 one. */
export function remediesOf(analysis: Analysis, serving: Serving): Remedy[] {
  const needed = [...(stdioRemedies(analysis).get(serving)?.values() ?? [])];
  const wishes = wishesOf(analysis, serving).filter(({ node }) => !isWaived(node, CLIENT_IDENTITY));
  const all = unique([...needed, ...wishes.map(({ remedies }) => remedies)].flatMap(remedies => remedies ?? []));
  // A handler for the notification takes the place of the one that calls `oninitialized`.
  return all.includes('notifyInitialized') ? all.filter(remedy => remedy !== 'initializeOnFirstRequest') : all;
}

/** Whether the remedies are in place, or will be once the site is rewritten. */
function isRemedied(analysis: Analysis, blocker: Blocker, serving: Serving): boolean {
  const remedies = stdioRemedies(analysis).get(serving)?.get(blocker);
  const entry = entryCallOf(serving);
  if (!remedies || !entry) return remedies !== undefined && analysis.project.isWhole;
  const present = [analysis.flow.sdkName(entry.callee), ...adaptersAt(analysis, entry)];
  return remedies.every(remedy => present.includes(remedy) || present.includes(SUBSTITUTES.get(remedy) ?? remedy));
}

function explained(analysis: Analysis, blocker: Blocker): Blocker {
  const { rule, node, holds, obstacle } = blocker;
  const holdsStdio = rule === CLIENT_REQUEST && holds.some(({ transport }) => transport === 'stdio');
  if (!holdsStdio || !isNeededBeforeCalls(analysis, node)) return blocker;
  return { ...blocker, obstacle: [...obstacle, ' A list depends on the answer, and only a call can bring one.'] };
}

/** Those that a person has to deal with, apart from `initializeGuards` and `sessionBlockers`. */
export const blockers = fact((analysis): Blocker[] =>
  found(analysis).flatMap(blocker => {
    const holds = blocker.holds.filter(serving => !isRemedied(analysis, blocker, serving));
    return holds.length === 0 && blocker.holds.length > 0 ? [] : [explained(analysis, { ...blocker, holds })];
  }),
);

/** `--serve-anyway` lifts all but the checks, since no door may open by a flag. */
const keeps = ({ project }: Analysis, serving: Serving, { holds, node, rule }: Blocker): boolean =>
  holds.includes(serving) && !isWaived(node, rule) && !(project.options.serveAnyway && rule !== SESSION_GUARD);

/** What keeps a serving on 2025. */
export function blockersOf(analysis: Analysis, serving: Serving): Blocker[] {
  const ofSessions = needsProof(serving) ? sessionBlockers(analysis) : [];
  const guards = serving.transport === 'stdio' ? [] : initializeGuards(analysis);
  return [...blockers(analysis), ...guards, ...ofSessions].filter(blocker => keeps(analysis, serving, blocker));
}

const isKeptByAny = (analysis: Analysis, serving: Serving, sources: ((analysis: Analysis) => Blocker[])[]): boolean =>
  sources.some(find => find(analysis).some(blocker => keeps(analysis, serving, blocker)));

/** Whether there is any that shows without the costly proof about sessions. */
export const isPlainlyBlocked = (analysis: Analysis, serving: Serving): boolean =>
  isKeptByAny(analysis, serving, [blockers, initializeGuards]);

/** Whether there is any. The proof is left out where something else already holds the serving. */
export const isBlocked = (analysis: Analysis, serving: Serving): boolean =>
  isPlainlyBlocked(analysis, serving) || (needsProof(serving) && isKeptByAny(analysis, serving, SESSION_BLOCKERS));
