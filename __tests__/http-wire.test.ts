import { CLIENT_INFO_META_KEY, LOG_LEVEL_META_KEY } from '@modelcontextprotocol/server';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { initializeParams } from '../lib/features/http/helper/initialize-params';
import { callText, connectHttp, ERAS, INITIALIZE, modernRequest, post, send, stageFixture, startHttp } from './support';

const LISTEN = modernRequest('subscriptions/listen', { notifications: { toolsListChanged: true } });

async function serve(fixture: string) {
  const project = stageFixture(`serve-http/${fixture}`);
  await project.migrate();
  return startHttp(project, 'src/index.ts');
}

it('carries logs, raw bodies and message hooks over to 2026-07-28, and ends an idle subscription', async () => {
  const { url } = await serve('on-the-wire');
  const client = await connectHttp(url, '2026');
  const logs: unknown[] = [];
  client.setNotificationHandler('notifications/message', ({ params }) => void logs.push(params.data));
  await client.callTool({ name: 'ask' });
  expect(logs).toEqual([]);
  await client.callTool({ name: 'ask', _meta: { [LOG_LEVEL_META_KEY]: 'info' } });
  expect(logs).toEqual(['slow']);

  const subscription = await client.listen({ toolsListChanged: true });
  expect(subscription.honoredFilter).toEqual({});
  expect(await subscription.closed).toBe('graceful');

  const hosted = url.replace('/mcp', '/hosted');
  for (const era of ERAS) expect(await callText(await connectHttp(hosted, era), 'question')).toBe('pong');
});

it('keeps no stream open on a plain route, and no client minds', async () => {
  const { url } = await serve('h1-every-verb');
  expect((await post(url, LISTEN)).messages).toMatchObject([{ error: { code: -32603 } }]);
  for (const method of ['GET', 'DELETE']) expect((await send(url, method)).statusCode).toBe(405);

  // It has sent its GET by the time that a call is answered.
  const client = await connectHttp(url, '2025');
  const errors: Error[] = [];
  client.onerror = error => errors.push(error);
  expect([await callText(client, 'ask'), await callText(client, 'ask')]).toEqual(['pong', 'pong']);
  expect(errors).toEqual([]);
});

it('tells listeners what all sessions are told, and still shuts down', async () => {
  const { url, child, exited } = await serve('changes-for-all');
  const client = await connectHttp(url, '2026');
  const heard: string[] = [];
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
  client.setNotificationHandler('notifications/tools/list_changed', () => void heard.push('tools'));
  await client.listen({ toolsListChanged: true, resourceSubscriptions: ['note://a'] });
  for (const uri of ['note://b', 'note://a']) await post(url.replace('/mcp', `/saved?uri=${uri}`), '{}');
  await vi.waitFor(() => expect(heard).toEqual(['tools', 'note://a', 'tools']), 30_000);
  child.kill('SIGTERM');
  expect(await exited).toBe(0);
});

it('answers 2026-07-28 at the URL of an SSE stream, behind the guards of both routes', async () => {
  const url = (await serve('sse-only')).url.replace('/mcp', '/sse');
  const headers = { 'x-user': 'ada', 'x-open': 'yes', 'x-write': 'yes' };
  const ask = modernRequest('tools/call', { name: 'ask', arguments: {} });
  const changes = [
    {},
    { 'x-user': undefined },
    { 'x-open': undefined },
    { 'x-write': undefined },
    { origin: 'https://other.test' },
  ];
  const replies = await Promise.all(changes.map(change => post(url, ask, { ...headers, ...change })));
  expect(replies.map(({ status }) => status)).toEqual([200, 401, 403, 403, 403]);
  expect((await post(url, INITIALIZE, headers)).status).toBe(404);
  expect(await callText(await connectHttp(url, '2026', { headers }), 'ask')).toBe('ada');
  await vi.waitFor(
    async () => expect(await (await fetch(new URL('/count', url))).json()).toMatchObject({ open: 0 }),
    30_000,
  );

  const client = new Client({ name: 'old', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new SSEClientTransport(new URL(url), { requestInit: { headers } }));
  expect(await callText(client, 'ask')).toBe('ada');
});

it('runs a hook of one session ahead of each 2026-07-28 request', async () => {
  const { url } = await serve('hooks-of-a-session');
  const [plain, curious] = [
    await connectHttp(url, '2026'),
    await connectHttp(url, '2026', { capabilities: { experimental: {} } }),
  ];
  expect(await callText(plain, 'ask')).toBe(await callText(await connectHttp(url, '2025'), 'ask'));
  expect((await plain.listTools()).tools).toHaveLength(1);
  expect(await callText(curious, 'preview')).toBe('new');
});

it("reads a client's name from initialize and from a 2026-07-28 request alike", () => {
  const { clientInfo } = initializeParams(INITIALIZE);
  const meta = { ...modernRequest('tools/list').params?._meta, [CLIENT_INFO_META_KEY]: clientInfo };
  const asking = (_meta: object) => initializeParams({ ...modernRequest('tools/list'), params: { _meta } }).clientInfo;
  expect(asking(meta)).toEqual(clientInfo);
  expect(asking({ ...meta, [CLIENT_INFO_META_KEY]: undefined }).name).toBe('unknown');
});

it('takes 2026-07-28 into the arm of a node:http listener that opens an SSE stream', async () => {
  const url = (await serve('sse-on-node')).url.replace('/mcp', '/sse');
  const headers = { 'x-user': 'ada', 'x-open': 'yes' };
  const ask = modernRequest('tools/call', { name: 'ask', arguments: {} });
  const changes = [{}, { 'x-user': undefined }, { 'x-open': undefined }];
  const replies = await Promise.all(changes.map(change => post(url, ask, { ...headers, ...change })));
  expect(replies.map(({ status }) => status)).toEqual([200, 401, 403]);
  expect((await post(url, INITIALIZE, headers)).status).toBe(404);
  expect(await callText(await connectHttp(url, '2026', { headers }), 'ask')).toBe('ada');
  expect(await callText(await connectHttp(url, '2026', { headers }), 'greet')).toBe('greeted');
  await vi.waitFor(
    async () => expect(await (await fetch(new URL('/count', url), { headers })).json()).toEqual({ open: 0 }),
    30_000,
  );

  const client = new Client({ name: 'old', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new SSEClientTransport(new URL(url), { requestInit: { headers } }));
  expect(await callText(client, 'ask')).toBe('ada');
});

it('tells listeners on a web-standard route too', async () => {
  const client = await connectHttp((await serve('changes-on-the-web')).url, '2026');
  const heard = vi.fn();
  client.setNotificationHandler('notifications/tools/list_changed', heard);
  await client.listen({ toolsListChanged: true });
  await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 30_000);
});
