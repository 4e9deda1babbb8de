import type { Transform } from '../../transform/transform';
import { codesWithoutIss, passIss } from './callbacks';
import { foreignIssuers, invalidationsOfAll } from './providers';
import { brokenIssPromises } from './router';
import { AUTH_CHECK } from './rules';

const FINDERS = [codesWithoutIss, brokenIssPromises, foreignIssuers, invalidationsOfAll];

export const transform = {
  id: 'auth',
  purpose: "Passes an OAuth callback's iss to the SDK, and marks what v2's other checks would refuse",
  rules: [AUTH_CHECK],
  passes: [passIss],
  inspect: analysis => analysis.files.flatMap(file => FINDERS.flatMap(find => find(analysis, file))),
} satisfies Transform;
