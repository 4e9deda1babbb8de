import { EventEmitter, once } from 'node:events';
import v8 from 'node:v8';
import vm from 'node:vm';
import { ElicitRequestSchema, LoggingMessageNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import {
  InMemoryTransport,
  LOG_LEVEL_META_KEY,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { Client } from '@modelcontextprotocol/client';
import { expect, it, vi } from 'vitest';
import { standInFor } from '../lib/features/http/helper';
import { callText, connectHttp, ERAS, INITIALIZE, post, stageFixture, startHttp } from './support';

async function serve(fixture: string): Promise<string> {
  const project = stageFixture(`server-factory/${fixture}`);
  await project.migrate();
  return (await startHttp(project, 'src/index.ts')).url;
}

it('keeps overlapping callers of both eras apart on one server with sessions', async () => {
  const url = await serve('stand-ins');
  const asking = { capabilities: { elicitation: { form: {} } } };
  const [a, b] = [await connectHttp(url, '2025', asking), await connectHttp(url, '2025')];
  const [c, d] = [await connectHttp(url, '2026', asking), await connectHttp(url, '2026')];
  const logs: string[] = [];
  for (const [name, client] of Object.entries({ a, b }))
    client.setNotificationHandler(LoggingMessageNotificationSchema, ({ params }) => void logs.push(name + params.data));
  for (const [name, client] of Object.entries({ c, d }))
    client.setNotificationHandler('notifications/message', ({ params }) => void logs.push(name + params.data));
  a.setRequestHandler(ElicitRequestSchema, () => ({ action: 'accept', content: { name: 'a' } }));
  c.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { name: 'c' } }));

  const meetings = Object.entries({ a, b, c, d }).map(([name, client]) =>
    client.callTool({ name: 'meet', arguments: { name }, _meta: { [LOG_LEVEL_META_KEY]: 'info' } }),
  );
  expect((await Promise.all(meetings)).map(({ content }) => content)).toEqual(
    ['a can', 'b cannot', 'c can', 'd cannot'].map(start => [{ type: 'text', text: `${start} answer` }]),
  );
  expect(await Promise.all([a, c].map(client => callText(client, 'confirm')))).toEqual(['a', 'c']);
  await vi.waitFor(() => expect(logs.sort()).toEqual(['aa', 'bb', 'cc', 'dd']), 30_000);
  for (const client of [a, c]) {
    expect([client.getServerVersion()?.name, client.getInstructions()]).toEqual(['desk', 'Take a number.']);
  }
});

it('lets stateless callers of both eras share what is kept on the server', async () => {
  const url = await serve('stand-ins-stateless');
  const clients = await Promise.all([...ERAS, ...ERAS].map(era => connectHttp(url, era)));
  expect((await Promise.all(clients.map(client => callText(client, 'ask')))).sort()).toEqual(['1', '2', '3', '4']);
  await expect(clients[0]!.listPrompts()).rejects.toMatchObject({ code: -32601 });
});

function openDesk(): { server: McpServer; heard: string[]; join(name: string): Promise<Client> } {
  const server = new McpServer({ name: 'desk', version: '1.0.0' }, { capabilities: { logging: {}, tools: {} } });
  const heard: string[] = [];
  const join = async (name: string): Promise<Client> => {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name, version: '1.0.0' });
    client.setNotificationHandler('notifications/message', ({ params }) => void heard.push(`${name} ${params.data}`));
    client.setNotificationHandler('notifications/tools/list_changed', () => void heard.push(`${name} tools`));
    await standInFor(server).connect(far);
    // Many routes set this after `connect`, which replaces the hook of the SDK.
    far.onclose = () => {};
    await client.connect(near);
    return client;
  };
  return { server, heard, join };
}

it('sends a message from outside any call to a lone client only, and a change of its lists to all', async () => {
  const { server, heard, join } = openDesk();
  const greeted: unknown[] = [];
  server.server.oninitialized = () => void greeted.push(server.server.getClientVersion()?.name);
  const say = (data: string): Promise<void> => server.sendLoggingMessage({ level: 'info', data });

  const a = await join('a');
  await say('alone');
  const b = await join('b');
  await say('in company');
  expect(server.server.getClientVersion()).toBeUndefined();
  await expect(server.server.ping()).rejects.toThrow('Not connected');
  server.registerTool('late', {}, () => ({ content: [] }));
  expect((await b.listTools()).tools).toHaveLength(1);
  await a.close();
  await say('left');
  await b.close();
  await say('to nobody');
  await vi.waitFor(() => expect(heard).toEqual(['a alone', 'a tools', 'b tools', 'b left']), 30_000);
  expect(greeted).toEqual(['a', 'b']);
  expect(server.isConnected()).toBe(false);
});

it('tells the first caller nothing of the jobs of others, though its call started the worker that runs them', async () => {
  const { server, heard, join } = openDesk();
  const jobs = new EventEmitter();
  const work = async (): Promise<void> => {
    for (;;) {
      const [done] = await once(jobs, 'job');
      await server.sendLoggingMessage({ level: 'info', data: 'working' });
      done(server.server.getClientVersion()?.name ?? 'nobody');
    }
  };
  let worker: Promise<void> | undefined;
  server.registerTool('queue', {}, async () => {
    worker ??= work();
    return { content: [{ type: 'text', text: await new Promise<string>(done => jobs.emit('job', done)) }] };
  });
  const a = await join('a');
  expect([await callText(a, 'queue'), await callText(a, 'queue')]).toEqual(['a', 'a']);
  expect(await callText(await join('b'), 'queue')).toBe('nobody');
  await a.ping();
  expect(heard.filter(line => line.endsWith('working'))).toEqual(['a working', 'a working']);
});

it.each(['the SDK', 'the project'])('gives a cancellation to the handler of %s', async owner => {
  const { server, join } = openDesk();
  const events = new EventEmitter();
  server.registerTool('wait', {}, ({ mcpReq }) => {
    mcpReq.signal.addEventListener('abort', () => events.emit('the SDK'));
    events.emit('started');
    return new Promise(() => {});
  });
  if (owner === 'the project')
    server.server.setNotificationHandler('notifications/cancelled', () => void events.emit(owner));
  const [client, cancel] = [await join('a'), new AbortController()];
  events.on('started', () => cancel.abort());
  const told = once(events, owner);
  await expect(client.callTool({ name: 'wait' }, { signal: cancel.signal })).rejects.toThrow();
  await told;
});

it('keeps no stand-in of a stateless route that never closes its transports, but the latest', async () => {
  const { server } = openDesk();
  const answer = async (): Promise<WeakRef<object>> => {
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await standInFor(server).connect(transport);
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const request = new Request('http://localhost/mcp', { method: 'POST', headers, body: JSON.stringify(INITIALIZE) });
    expect(await (await transport.handleRequest(request)).json()).toHaveProperty('result');
    return new WeakRef(transport);
  };
  const [first] = [await answer(), await answer()];
  v8.setFlagsFromString('--expose-gc');
  await vi.waitFor(async () => {
    await new Promise(setImmediate);
    vm.runInNewContext('gc')();
    expect(first.deref()).toBeUndefined();
  }, 10_000);
  expect(server.isConnected()).toBe(true);
});

it('serves each request apart behind one transport, which still has its stream and closes once', async () => {
  const project = stageFixture('serve-http/one-transport');
  await project.migrate();
  const { url, child, exited } = await startHttp(project, 'src/index.ts');
  const first = await connectHttp(url, '2025');
  const logs: unknown[] = [];
  first.setNotificationHandler(LoggingMessageNotificationSchema, ({ params }) => void logs.push(params.data));
  await vi.waitFor(async () => {
    await post(url.replace('/mcp', '/say'), '{}');
    expect(logs).toContain('said');
  }, 30_000);
  await callText(first, 'chat');
  await vi.waitFor(() => expect(logs.filter(data => data !== 'said')).toEqual(['during', 'after']), 30_000);

  const clients = await Promise.all([...ERAS, ...ERAS].map(era => connectHttp(url, era)));
  expect((await Promise.all(clients.map(client => callText(client, 'ask')))).sort()).toEqual(['1', '2', '3', '4']);
  expect((await post(url, INITIALIZE)).type).toBe('application/json');
  child.kill('SIGTERM');
  expect(await exited).toBe(7);
});

it('serves each request apart where the one transport had its method bound before it was connected', async () => {
  const project = stageFixture('serve-http/bound-handler');
  await project.migrate();
  const { url } = await startHttp(project, 'src/index.ts');
  const clients = await Promise.all([...ERAS, ...ERAS].map(era => connectHttp(url, era)));
  expect((await Promise.all(clients.map(client => callText(client, 'ask')))).sort()).toEqual(['1', '2', '3', '4']);
});
