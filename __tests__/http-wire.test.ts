import { LOG_LEVEL_META_KEY } from '@modelcontextprotocol/server';
import { expect, it } from 'vitest';
import { callText, connectHttp, ERAS, modernRequest, post, send, stageFixture, startHttp } from './support';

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
