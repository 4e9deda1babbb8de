import { factByFile, type Analysis } from '../lib/analysis/analysis';
import { corsLists } from '../lib/analysis/serving/cors-lists';
import { httpPlans } from '../lib/analysis/serving/http-plans';
import type { HttpSite } from '../lib/analysis/serving/http-sites';
import { initializeTests, isGateOf } from '../lib/analysis/serving/initialize-tests';
import { unique } from '../lib/collections';
import type { FileEdit } from '../lib/engine/file-edit';
import { standalone } from '../lib/engine/standalone';
import type { Transform } from '../lib/engine/transform';
import { allowHeaders } from '../lib/rewrite/http/cors';
import { deferConnect, swapTransport, widenGate } from '../lib/rewrite/http/dual-era';
import { writePlainRoute } from '../lib/rewrite/http/plain-route';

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

export const transform: Transform = {
  id: 'serve-http',
  purpose: 'An HTTP route answers both eras, with createMcpHandler',
  rules: ['held-at-2025'],
  passes: [serveBothEras, extendCors],
  inspect: analysis => httpPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.reason] : [])),
};

export default standalone(transform);
