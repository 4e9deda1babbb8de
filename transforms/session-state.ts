import { blockers } from '../lib/analysis/blockers';
import { sessionMaps } from '../lib/analysis/blockers/session-maps';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import type { RuleId } from '../lib/rules/catalogue';

const RULES: RuleId[] = ['session-state', 'session-guard'];

export const transform: Transform = {
  id: 'session-state',
  purpose: 'Marks session maps, per-session state and checks that depend on a session',
  rules: RULES,
  passes: [],
  inspect: analysis => [...sessionMaps(analysis), ...blockers(analysis).filter(({ rule }) => RULES.includes(rule))],
};

export default standalone(transform);
