import { CLIENT_IDENTITY, HANDSHAKE } from '../../mcp/serving/rules';
import type { Transform } from '../../transform/transform';
import { blockers } from './blockers';
import { CLIENT_REQUEST, SUBSCRIPTIONS } from './rules';

const RULES = [CLIENT_REQUEST, HANDSHAKE, SUBSCRIPTIONS, CLIENT_IDENTITY];

export const transform = {
  id: 'blockers',
  purpose: 'Marks requests to the client, handshake work and change notifications',
  rules: RULES,
  passes: [],
  inspect: analysis => blockers(analysis).filter(({ rule }) => RULES.some(own => own === rule)),
} satisfies Transform;
