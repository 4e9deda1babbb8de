import { unique } from '../../collections';
import { factByFile, mentions, type Analysis } from '../../mcp/analysis';
import { gatedIdentityReads } from '../../mcp/serving/identity-reads';
import { initializeTests, isGateOf } from '../../mcp/serving/initialize-tests';
import { HELD_AT_2025 } from '../../mcp/serving/rules';
import { servings } from '../../mcp/serving/servings';
import type { Pass, Transform } from '../../transform/transform';
import { isPlainlyBlocked } from '../blockers';
import { SESSION_STATE } from '../sessions';
import { allowHeaders } from './cors';
import { corsLists, incompleteCors } from './cors-lists';
import { bindLate, deferConnect, publish, readEitherIdentity, swapTransport, widenGate } from './dual-era';
import { httpPlans, type DualEraPlan } from './http-plans';
import { boundHandlesOf } from './one-transport';
import { CORS_HEADERS, EDITED_HELPER } from './rules';
import { methodTestOf } from './sse-listener-guards';
import { servedSse, ssePlans } from './sse-plans';
import type { SseRoute } from './sse-route';
import { writePlainRoute } from './write-plain-route';
import { addModernRoute, closeWithResponse, streamCodeOf, widenArm } from './write-sse-route';

const dualEraPlans = (analysis: Analysis): DualEraPlan[] =>
  httpPlans(analysis).filter(plan => plan.form === 'dual-era');
const sseRoutes = (analysis: Analysis): SseRoute[] => ssePlans(analysis).flatMap(({ route }) => route ?? []);

const plansIn = factByFile(httpPlans, ({ site }) => site.creation);
const corsListsIn = factByFile(corsLists, ({ node }) => node);
const sseSitesIn = factByFile(servedSse, ({ site }) => site.creation);
const sseRoutesIn = factByFile(sseRoutes, ({ stream }) => stream.call);
const sseListenersIn = factByFile(
  analysis => ssePlans(analysis).flatMap(({ listener }) => listener ?? []),
  ({ stream }) => stream,
);
const streamCodeIn = factByFile(
  analysis => servedSse(analysis).flatMap(streamCodeOf),
  ({ fn }) => fn,
);

const connectionsIn = factByFile(
  analysis =>
    unique([...dualEraPlans(analysis), ...servedSse(analysis)].flatMap(({ site }) => site.connections)).filter(
      one => !one.isMigrated,
    ),
  ({ call }) => call,
);

const boundHandlesIn = factByFile(
  analysis => dualEraPlans(analysis).flatMap(({ site }) => boundHandlesOf(analysis, site)),
  call => call,
);

const gatesIn = factByFile(
  analysis =>
    initializeTests(analysis).filter(test => dualEraPlans(analysis).some(({ site }) => isGateOf(analysis, site, test))),
  ({ node }) => node,
);

const identityReadsIn = factByFile(
  analysis => unique(dualEraPlans(analysis).flatMap(({ site }) => gatedIdentityReads(analysis, site))),
  read => read,
);

const broadcastsIn = factByFile(
  analysis => unique(dualEraPlans(analysis).flatMap(({ broadcasts }) => broadcasts)).filter(one => !one.isPublished),
  ({ loop }) => loop,
);

const mayServeHttp = mentions(/(HTTP|SSE)ServerTransport|DualEra|createMcpHandler/);

const serveBothEras: Pass = (edit, analysis) => {
  if (!mayServeHttp(analysis)) return;
  const { file } = edit;
  for (const plan of plansIn(analysis, file)) {
    if (plan.form === 'handler') writePlainRoute(edit, plan.site, plan.route);
    if (plan.form === 'dual-era') swapTransport(edit, plan);
  }
  for (const connection of connectionsIn(analysis, file)) {
    const isForAll = dualEraPlans(analysis).some(
      ({ site }) => site.hasOneTransport && site.connections.includes(connection),
    );
    deferConnect(edit, connection, isForAll ? 'connectEachRequest' : 'connectEitherEra');
  }
  for (const bind of boundHandlesIn(analysis, file)) bindLate(edit, bind);
  for (const gate of gatesIn(analysis, file)) widenGate(edit, gate);
  for (const read of identityReadsIn(analysis, file)) readEitherIdentity(edit, read);
  for (const broadcast of broadcastsIn(analysis, file)) publish(edit, broadcast);
  for (const { site } of sseSitesIn(analysis, file))
    edit.replace(site.creation.callee, edit.helper('DualEraSSEServerTransport'));
  for (const code of streamCodeIn(analysis, file)) closeWithResponse(edit, code);
  for (const listener of sseListenersIn(analysis, file)) {
    const test = methodTestOf(analysis, listener);
    if (test) widenArm(edit, listener, test.node);
  }
  for (const route of sseRoutesIn(analysis, file)) addModernRoute(edit, route);
};

const extendCors: Pass = (edit, analysis) => {
  if (!mayServeHttp(analysis)) return;
  for (const list of corsListsIn(analysis, edit.file)) allowHeaders(edit, list);
};

const mayServeBothEras = (analysis: Analysis): boolean =>
  mayServeHttp(analysis) && servings(analysis).some(one => (one.site ?? one.sse) && !isPlainlyBlocked(analysis, one));

serveBothEras.isLikelyNeeded = mayServeBothEras;
extendCors.isLikelyNeeded = mayServeBothEras;
extendCors.isIndependent = true;

export const transform = {
  id: 'serve-http',
  purpose: 'An HTTP route answers both eras, with createMcpHandler',
  rules: [HELD_AT_2025, CORS_HEADERS, SESSION_STATE, EDITED_HELPER],
  passes: [serveBothEras, extendCors],
  inspect: analysis => [
    ...httpPlans(analysis).flatMap(plan => (plan.form === 'held' ? [plan.reason()] : [])),
    ...ssePlans(analysis).flatMap(({ findings }) => findings),
    ...incompleteCors(analysis),
  ],
} satisfies Transform;
