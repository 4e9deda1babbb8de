import type { Transform } from '../../transform/transform';
import { initializeGuards } from './initialize-hooks';
import { SESSION_GUARD, SESSION_MAP, SESSION_STATE } from './rules';
import { sessionBlockers } from './session-blockers';
import { sessionMaps } from './session-maps';

const RULES = [SESSION_STATE, SESSION_GUARD];

export const transform = {
  id: 'session-state',
  purpose: 'Marks session maps, per-session state and checks that depend on a session',
  rules: [...RULES, SESSION_MAP],
  passes: [],
  inspect: analysis => [...sessionMaps(analysis), ...initializeGuards(analysis), ...sessionBlockers(analysis)],
} satisfies Transform;
