// Serves one kind of server on each path of a free local port, and prints its address.
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, McpServer, Server } from '@modelcontextprotocol/server';
import { deskV1, deskV2 } from './build-desks.mjs';
import * as v1 from './build-v1.mjs';
import * as v2 from './build-v2.mjs';

const sessions = new Map();
const streams = new Map();
const isModern = req => req.headers['mcp-protocol-version'] === '2026-07-28';
const serve = factory => toNodeHandler(createMcpHandler(factory));
const byEra = (legacy, modern) => (req, res) => (isModern(req) ? modern : legacy)(req, res);
const status = code => (_req, res) => res.writeHead(code).end();

const withSessions = (build, enableJsonResponse) => async (req, res) => {
  const known = sessions.get(req.headers['mcp-session-id']);
  if (known) return known.handleRequest(req, res);
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    enableJsonResponse,
    onsessioninitialized: id => sessions.set(id, transport),
    onsessionclosed: id => sessions.delete(id),
  });
  await build().connect(transport);
  await transport.handleRequest(req, res);
};

function openStream(req, res) {
  if (req.method !== 'GET') return status(404)(req, res);
  const transport = new SSEServerTransport('/messages', res);
  streams.set(transport.sessionId, transport);
  return v1.build().connect(transport);
}

function echoesToken({ requestInfo }) {
  const token = requestInfo.headers.get('authorization').split(' ')[1];
  const server = new McpServer({ name: token, version: '1' });
  server.registerTool('whoami', { description: `Acts for ${token}` }, () => ({ content: [{ type: 'text', text: token }] }));
  return server;
}

/** Lists one tool with the output schema in the query, and returns the result in the query. */
function withOutput({ requestInfo }) {
  const [outputSchema, structuredContent] = JSON.parse(new URL(requestInfo.url).searchParams.get('case'));
  const server = new Server({ name: 'geo', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools: [{ name: 'locate', inputSchema: { type: 'object' }, outputSchema }] }));
  server.setRequestHandler('tools/call', () => ({ content: [], structuredContent }));
  return server;
}

const guarded = route => (req, res, ...rest) =>
  req.headers.authorization === 'Bearer right-token-0123'
    ? route(req, res, ...rest)
    : res.writeHead(401).end(`Unknown credentials ${req.headers.authorization}`);

const migrated = serve(v2.build);
const desk = flaws => byEra(withSessions(() => deskV2(flaws)), serve(() => deskV2(flaws)));
const routes = {
  '/v1': withSessions(v1.build, true),
  '/sessions': (_req, res) => res.end(String(sessions.size)),
  '/migrated': migrated,
  '/no-lists': serve(() => new Server({ name: 'bare', version: '1' }, { capabilities: { prompts: {}, resources: {} } })),
  '/output': serve(withOutput),
  '/desk-v1': withSessions(deskV1),
  '/desk': desk(false),
  '/desk-flawed': desk(true),
  '/sse': openStream,
  '/private-sse': guarded(openStream),
  '/messages': (req, res, query) => streams.get(query.get('sessionId')).handlePostMessage(req, res),
  '/private': guarded(serve(echoesToken)),
  '/guarded': guarded((req, res) => migrated(req, res)),
  '/guards-2025': byEra(guarded(migrated), migrated),
  '/guards-opening': async (req, res) => {
    const body = req.method === 'POST' ? await json(req) : undefined;
    return (['initialize', 'server/discover'].includes(body?.method) ? guarded(migrated) : migrated)(req, res, body);
  },
  '/modern-status': (req, res, query) => byEra(migrated, status(Number(query.get('code'))))(req, res),
  '/hangs': () => {},
};

const server = createServer((req, res) => {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  routes[pathname](req, res, ...(['/messages', '/modern-status'].includes(pathname) ? [searchParams] : []));
});
// Closing an idle connection could cross the next test's request on it.
server.keepAliveTimeout = 0;
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
