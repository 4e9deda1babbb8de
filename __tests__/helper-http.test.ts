import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { needsNewServer } from '../lib/features/http/helper/needs-new-server';
import { helperFile } from './helper-project';
import {
  callText,
  connectHttp,
  ERAS,
  INITIALIZE,
  legacyRequest,
  MODERN,
  modernRequest,
  post,
  send,
  stage,
  startHttp,
} from './support';

/** The query chooses the transport's options, and `plain` the SDK's own class, so that one process serves a test. */
const SERVER = `
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { connectEitherEra, DualEraTransport, DualEraWebTransport } from './mcp-compat.js';

const isWeb = process.env.KIND === 'web';
const sessions = new Map();
const counts = { made: 0, serverClosed: 0, transportClosed: 0 };
const say = text => ({ content: [{ type: 'text', text }] });
let release;

function build() {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  server.registerTool('who', {}, ctx => say(ctx.http.authInfo.clientId));
  server.registerTool('slow', {}, async ctx => {
    const released = new Promise(resolve => (release = resolve));
    await ctx.mcpReq.notify({ method: 'notifications/progress', params: { progressToken: 1, progress: 1 } });
    if (!ctx.http.req.url.includes('json')) await released;
    return say('done');
  });
  server.server.onclose = () => counts.serverClosed++;
  return server;
}

async function open(query) {
  const dual = isWeb ? DualEraWebTransport : DualEraTransport;
  const plain = isWeb ? WebStandardStreamableHTTPServerTransport : NodeStreamableHTTPServerTransport;
  const transport = new (query.has('plain') ? plain : dual)({
    sessionIdGenerator: query.has('sessions') ? () => 'session-' + query.get('sessions') : undefined,
    onsessioninitialized: id => sessions.set(id, transport),
    enableJsonResponse: query.has('json'),
    enableDnsRebindingProtection: query.has('guarded'),
    allowedHosts: ['127.0.0.1:' + process.env.PORT],
    allowedOrigins: ['https://app.test'],
    maxRequestBodySize: Number(query.get('cap') ?? 1000),
  });
  transport.onclose = () => counts.transportClosed++;
  counts.made++;
  await connectEitherEra(build(), transport);
  return transport;
}

createServer(async (req, res) => {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  if (pathname === '/counts') return res.end(JSON.stringify(counts));
  if (pathname === '/release') return res.end(release());
  const parsedBody = searchParams.has('parsed') && req.method === 'POST' ? await json(req) : undefined;
  const transport = sessions.get(req.headers['mcp-session-id']) ?? (await open(searchParams));
  const authInfo = { token: 't', clientId: req.headers['x-user'] ?? 'nobody', scopes: [] };
  if (!isWeb) return transport.handleRequest(Object.assign(req, { auth: authInfo }), res, parsedBody);
  await getRequestListener(request => transport.handleRequest(request, { authInfo, parsedBody }))(req, res);
}).listen(process.env.PORT, '127.0.0.1');
`;

const BODIES = ['unread', 'parsed'];
const SLOW = { name: 'slow', arguments: {} };

describe.each(['node', 'web'])('the dual-era transport for %s', kind => {
  async function startShop() {
    const helper = helperFile(['connectEitherEra', 'DualEraTransport', 'DualEraWebTransport']);
    const project = stage({ 'index.js': SERVER, 'mcp-compat.ts': helper });
    const { url, stderr } = await startHttp(project, 'index.js', { env: { KIND: kind } });
    const get = (path: string) => fetch(new URL(path, url));
    return { url, stderr, get };
  }

  test('serves both eras with their authInfo, with or without sessions and a body parser', async () => {
    const { url } = await startShop();
    const queries = ['unread', 'parsed', 'json', 'sessions=1', 'sessions=2&parsed'];
    const callers = ERAS.flatMap(era => queries.map(query => ({ era, query, user: `${era} ${query}` })));
    const answers = callers.map(async ({ era, query, user }) =>
      callText(await connectHttp(`${url}?${query}`, era, { headers: { 'x-user': user } }), 'who'),
    );
    expect(await Promise.all(answers)).toEqual(callers.map(({ user }) => user));
  });

  test("answers 2025 requests, good and bad, as the SDK's transport does", async () => {
    const { url } = await startShop();
    const oversized = legacyRequest('ping', { filler: 'x'.repeat(2000) });
    const requests = [
      [INITIALIZE],
      [legacyRequest('tools/list')],
      [oversized],
      ['{}'],
      [JSON.stringify([legacyRequest('ping'), legacyRequest('ping')])],
      [INITIALIZE, { accept: 'text/html' }],
      [INITIALIZE, { 'content-type': 'text/plain' }],
      [legacyRequest('ping'), { 'mcp-protocol-version': '1999-01-01' }],
    ] as const;
    for (const query of ['unread', 'parsed', 'json', 'sessions=1']) {
      for (const [body, headers] of requests) {
        const [dual, plain] = [
          await post(`${url}?${query}`, body, headers),
          await post(`${url}?${query}&plain`, body, headers),
        ];
        expect({ ...dual, headers: { ...dual.headers, date: plain.headers.date } }).toEqual(plain);
      }
    }
  });

  test('refuses a Host or an Origin in both eras, only if asked to', async () => {
    const { url } = await startShop();
    for (const body of BODIES) {
      for (const message of [INITIALIZE, modernRequest('tools/list')]) {
        const status = async (query: string, headers: Record<string, string>) =>
          (await post(`${url}?${body}&${query}`, message, headers)).status;
        expect(await status('guarded', { origin: 'https://app.test' })).toBe(200);
        expect(await status('guarded', { origin: 'https://app.test:444' })).toBe(403);
        expect(await status('guarded', { host: '127.0.0.1:1' })).toBe(403);
        expect(await status('open', { host: 'other.test', origin: 'https://other.test' })).toBe(200);
      }
    }
  });

  test('applies the body cap to 2026-07-28, below and above the default', async () => {
    const { url } = await startShop();
    const sized = (length: number) => modernRequest('tools/list', { filler: 'x'.repeat(length) });
    expect((await post(url, sized(2000))).status).toBe(413);
    expect((await post(`${url}?cap=6000000`, sized(5_000_000))).status).toBe(200);
  });

  test('streams progress before the result, unless it is to answer in JSON', async () => {
    const { url, get, stderr } = await startShop();
    const stream = (await send(url, 'POST', modernRequest('tools/call', SLOW))).setEncoding('utf8');
    expect((await once(stream, 'data'))[0]).toContain('notifications/progress');
    const [[result]] = await Promise.all([once(stream, 'data'), get('/release')]);
    expect(result).toContain('done');

    const reply = await post(`${url}?json`, modernRequest('tools/call', SLOW));
    expect(reply).toMatchObject({ type: 'application/json', text: expect.stringContaining('done') });
    expect(stderr()).toBe('');
  });

  test('closes the server and the transport once, however a 2026-07-28 request ends', async () => {
    const { url, get } = await startShop();
    const target = `${url}?sessions=1`;
    expect((await post(target, modernRequest('tools/list'))).headers).not.toHaveProperty('mcp-session-id');
    expect((await post(target, modernRequest('tools/list'), { 'mcp-method': 'other' })).status).toBe(400);
    expect((await post(target, modernRequest('tools/list', { filler: 'x'.repeat(2000) }))).status).toBe(413);
    expect((await post(target, { ...modernRequest('notifications/cancelled'), id: undefined })).status).toBe(202);
    const listen = modernRequest('subscriptions/listen', { notifications: { toolsListChanged: true } });
    for (const abandoned of [listen, modernRequest('tools/call', SLOW)])
      (await send(target, 'POST', abandoned)).destroy();
    await vi.waitFor(async () => {
      expect(await (await get('/counts')).json()).toEqual({ made: 6, serverClosed: 6, transportClosed: 6 });
    }, 30_000);
  });
});

test('needsNewServer is true for initialize and for 2026-07-28 only', () => {
  const notification = { jsonrpc: '2.0', method: 'notifications/cancelled', params: modernRequest('').params };
  const opening = [INITIALIZE, modernRequest('server/discover'), modernRequest('tools/list'), notification];
  const others = [legacyRequest('tools/list'), legacyRequest('ping', { _meta: {} }), undefined, null, {}, [], MODERN];
  expect(opening.filter(needsNewServer)).toEqual(opening);
  expect(others.filter(needsNewServer)).toEqual([]);
});
