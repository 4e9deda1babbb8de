import { unique } from '../../collections';
import { factByFile, type Analysis } from '../../mcp/analysis';
import type { HttpSite } from '../../mcp/serving/http-sites';
import { initializeTests, isGateOf } from '../../mcp/serving/initialize-tests';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import type { FileEdit } from '../../transform/file-edit';
import type { Transform } from '../../transform/transform';
import { allowHeaders } from './cors';
import { corsLists, incompleteCors } from './cors-lists';
import { deferConnect, swapTransport, widenGate } from './dual-era';
import { httpPlans } from './http-plans';
import { CORS_HEADERS } from './rules';
import { writePlainRoute } from './write-plain-route';

const dualEraSites = (analysis: Analysis): HttpSite[] =>
  httpPlans(analysis).flatMap(({ form, site }) => (form === 'dual-era' ? [site] : []));

const plansIn = factByFile(httpPlans, ({ site }) => site.creation);
const corsListsIn = factByFile(corsLists, ({ node }) => node);

const connectionsIn = factByFile(
  analysis => unique(dualEraSites(analysis).flatMap(({ connections }) => connections)).filter(one => !one.isMigrated),
  ({ call }) => call,
);

const gatesIn = factByFile(
  analysis => {
    const sites = dualEraSites(analysis);
    return initializeTests(analysis).filter(test => sites.some(site => isGateOf(analysis, site, test)));
  },
  ({ node }) => node,
);

function serveBothEras(edit: FileEdit, analysis: Analysis): void {
  for (const plan of plansIn(analysis, edit.file)) {
    if (plan.form === 'handler') writePlainRoute(edit, plan.site, plan.route);
    if (plan.form === 'dual-era') swapTransport(edit, plan.site);
  }
  for (const connection of connectionsIn(analysis, edit.file)) deferConnect(edit, connection);
  for (const gate of gatesIn(analysis, edit.file)) widenGate(edit, gate);
}

function extendCors(edit: FileEdit, analysis: Analysis): void {
  for (const list of corsListsIn(analysis, edit.file)) allowHeaders(edit, list);
}

export const transform = {
  id: 'serve-http',
  purpose: 'An HTTP route answers both eras, with createMcpHandler',
  rules: [HELD_AT_2025, CORS_HEADERS],
  passes: [serveBothEras, extendCors],
  inspect: analysis => [
    ...httpPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.reason] : [])),
    ...incompleteCors(analysis),
  ],
} satisfies Transform;
