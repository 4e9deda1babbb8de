// Starts migrated stdio servers that use what 2026-07-28 removed, and calls them in both eras.
import type { Client } from '@modelcontextprotocol/client';
import type { Client as V1Client } from '@modelcontextprotocol/sdk/client/index.js';
import * as v1 from '@modelcontextprotocol/sdk/types.js';
import { afterAll, describe, expect, test } from 'vitest';
import { PROJECT_FIXTURES, readTree } from './fixture-list';
import { helperFile, OTHER_STYLE } from './helper-project';
import {
  callText,
  connectStdio,
  ERAS,
  INITIALIZE,
  legacyRequest,
  modernRequest,
  openPipe,
  Project,
  stage,
} from './support';
import type { AnyClient, Era } from './support';
import type { Message } from './support/messages';
import type { Pipe } from './support/wire';

const ENTRY = 'src/index.ts';
const EVERYTHING = { elicitation: { form: {}, url: {} }, sampling: {}, roots: { listChanged: true } };
const projects = new Map<string, Promise<Project>>();

afterAll(async () => {
  for (const project of projects.values()) (await project).remove();
});

function migrated(name: string): Promise<Project> {
  if (!projects.has(name)) {
    const project = new Project(readTree(PROJECT_FIXTURES.find(each => each.name === `serve-stdio/${name}`)!.input));
    projects.set(
      name,
      project.migrate().then(() => project),
    );
  }
  return projects.get(name)!;
}

const V1_SCHEMAS = {
  'elicitation/create': v1.ElicitRequestSchema,
  'sampling/createMessage': v1.CreateMessageRequestSchema,
  'roots/list': v1.ListRootsRequestSchema,
};

function answer(era: Era, client: AnyClient, method: keyof typeof V1_SCHEMAS, reply: (params: never) => object): void {
  const handler = (({ params }: { params?: unknown }) => reply(params as never)) as never;
  if (era === '2025') (client as V1Client).setRequestHandler(V1_SCHEMAS[method], handler);
  else (client as Client).setRequestHandler(method, handler);
}

/** It gives the first word of each question for a name. */
async function desk(era: Era, capabilities: object = EVERYTHING): Promise<AnyClient> {
  const client = await connectStdio(await migrated('adapters-questions'), ENTRY, era, { capabilities });
  if ('elicitation' in capabilities) {
    answer(era, client, 'elicitation/create', ({ message, mode }: { message: string; mode?: string }) =>
      mode === 'url' ? { action: 'accept' } : { action: 'accept', content: { name: message.match(/\w+/)![0] } },
    );
  }
  return client;
}

const call = (name: string, more: object = {}): Message =>
  modernRequest('tools/call', {
    name,
    arguments: {},
    _meta: { 'io.modelcontextprotocol/clientCapabilities': EVERYTHING },
    ...more,
  });

function retry({ params }: Message, { result }: Message, name: unknown = 'Ann', more: object = {}): Message {
  const answers = Object.keys(result!.inputRequests!).map(key => [key, { action: 'accept', content: { name } }]);
  const { requestState } = result!;
  return call('', { ...params, requestState, inputResponses: Object.fromEntries(answers), ...more });
}

const textIn = ({ result }: Message): string | undefined => (result?.content as { text: string }[])?.[0]?.text;

async function eventsUpTo(pipe: Pipe, last: string): Promise<string[]> {
  const events: string[] = [];
  while (!events.includes(last)) events.push(...textIn(await pipe.ask(call('events')))!.split(','));
  return events.filter(Boolean);
}

describe.each(ERAS)('questions to a %s client', era => {
  test('are answered in the middle of a handler, which runs once', async () => {
    const client = await desk(era);
    answer(era, client, 'roots/list', () => ({ roots: [{ uri: 'file:///notes' }] }));
    answer(era, client, 'sampling/createMessage', ({ messages: [message] }: { messages: object[] }) => ({
      ...message,
      role: 'assistant',
      model: 'echo',
    }));
    const booked = await Promise.all(['A', 'B'].map(room => callText(client, 'book', { room })));
    expect(booked).toEqual(['Host,First,Second', 'Host,First,Second']);
    expect(await callText(client, 'summarize')).toBe('file:///notes');
    expect(await callText(client, 'sign-in')).toBe('accept');
    expect(await callText(client, 'events')).toBe('hold A,hold B,summarize,sign-in');

    expect(await callText(client, 'nudge')).toBe('nudged');
    await expect.poll(() => callText(client, 'events'), { timeout: 60_000 }).toBe('signed up Sign');
  });

  test('fail inside the same try when it lacks the capability', async () => {
    const client = await desk(era, {});
    expect(await callText(client, 'book', { room: 'A' })).toBe('Client does not support form elicitation.');
    await expect(callText(client, 'summarize')).rejects.toThrow('Method not found');
  });

  test('count on forms when its elicitation names no mode', async () => {
    const client = await desk(era, { elicitation: {} });
    expect(await callText(client, 'client')).toBe('test-client {"form":{}}');
    expect(await callText(client, 'book', { room: 'A' })).toBe('Host,First,Second');
  });
});

describe('a waiting call', () => {
  const open = async (env?: Record<string, string>) => openPipe(await migrated('adapters-questions'), ENTRY, { env });
  const book = (more: object = {}) => call('book', { arguments: { room: 'A', ...more } });
  const REFUSED = { error: { code: -32602, message: 'Invalid or expired requestState' } };

  test('goes on only for its own state and arguments, and only once', async () => {
    const [pipe, first] = [await open(), book()];
    const asked = await pipe.ask(first);
    const forged = { requestState: `${asked.result!.requestState}0` };
    expect(await pipe.ask(retry(first, asked, 'Ann', forged))).toMatchObject(REFUSED);
    expect(await pipe.ask(retry(book({ room: 'B' }), asked))).toMatchObject(REFUSED);

    const guests = await pipe.ask(retry(first, asked));
    expect(Object.keys(guests.result!.inputRequests!)).toHaveLength(2);
    expect(await pipe.ask(retry(first, asked))).toMatchObject(REFUSED);
    expect(textIn(await pipe.ask(retry(first, guests, 'Bo')))).toBe('Ann,Bo,Bo');
    expect(await pipe.ask(retry(first, guests))).toMatchObject(REFUSED);
    expect(textIn(await pipe.ask(call('events')))).toBe('hold A');
  });

  test('gets an error for an answer that the schema refuses, and for one that comes too late', async () => {
    const [pipe, first, hurried] = [await open(), book(), book({ timeout: 100 })];
    expect(textIn(await pipe.ask(retry(first, await pipe.ask(first), 7)))).toContain('does not match requested schema');
    await eventsUpTo(pipe, 'failed');
    const asked = await pipe.ask(hurried);
    await eventsUpTo(pipe, 'failed');
    expect(textIn(await pipe.ask(retry(hurried, asked)))).toBe('Request timed out');
  });

  test('is aborted when its retry is cancelled', async () => {
    const [pipe, first] = [await open(), call('print')];
    const second = retry(first, await pipe.ask(first));
    pipe.write(second);
    await eventsUpTo(pipe, 'printing for Ann');
    pipe.write({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: second.id } });
    expect(await eventsUpTo(pipe, 'cancelled')).toEqual(['cancelled']);
    expect(pipe.received.filter(({ id }) => id === second.id)).toEqual([]);
  });

  test('reports progress under the token of its latest retry', async () => {
    const pipe = await open();
    const answers = [
      { roots: [{ uri: 'file:///a' }] },
      { role: 'assistant', model: 'm', content: { type: 'text', text: 'ok' } },
    ];
    const tokenOf = (progressToken: number) => ({ _meta: { ...(call('').params!._meta as object), progressToken } });
    let { result } = await pipe.ask(call('summarize', tokenOf(0)));
    for (const [i, reply] of answers.entries()) {
      const inputResponses = { [Object.keys(result!.inputRequests!)[0]!]: reply };
      const { requestState } = result!;
      ({ result } = await pipe.ask(call('summarize', { requestState, inputResponses, ...tokenOf(i + 1) })));
    }
    expect(pipe.received.filter(({ method }) => method)).toMatchObject([{ params: { progressToken: 2 } }]);
  });

  test('makes room when a thousand newer ones wait', async () => {
    const pipe = await open();
    const [oldest, ...others] = Array.from({ length: 1001 }, () => book());
    const asked = await pipe.ask(oldest!);
    pipe.write(...others.slice(1));
    const newest = await pipe.ask(others[0]!);
    expect((await eventsUpTo(pipe, 'failed')).filter(event => event === 'failed')).toHaveLength(1);
    expect(await pipe.ask(retry(oldest!, asked))).toMatchObject(REFUSED);
    expect(await pipe.ask(retry(others[0]!, newest))).toHaveProperty('result.inputRequests');
  });

  test('carries a question from outside any call, while a ping just succeeds', async () => {
    const [pipe, first] = [await open({ GREET: '1' }), call('events')];
    await pipe.ask(modernRequest('tools/list', { _meta: first.params!._meta }));
    await pipe.ask(modernRequest('tools/list', { _meta: first.params!._meta }));
    expect(textIn(await pipe.ask(retry(first, await pipe.ask(first))))).toBe('pinged,greeted Ann');
    expect(pipe.received.filter(({ method }) => method)).toEqual([]);
  });
});

test('the adapters work as JavaScript without semicolons too', async () => {
  const names = ['serveInstance', 'adapt', 'resumeOnRetry', 'answerPings', 'openUrls', 'rememberClient'];
  const project = stage({
    [ENTRY]: (await migrated('adapters-questions')).read(ENTRY),
    'src/mcp-compat.js': helperFile(names, 'mcp-compat.js', OTHER_STYLE),
  });
  const [pipe, first] = [openPipe(project, ENTRY), call('book', { arguments: { room: 'A' } })];
  const guests = await pipe.ask(retry(first, await pipe.ask(first)));
  expect(textIn(await pipe.ask(retry(first, guests, 'Bo')))).toBe('Ann,Bo,Bo');
});

test('a URL that is required by an error is opened, and the call repeated', async () => {
  expect(await callText(await desk('2026'), 'vault')).toBe('open');
  await expect(callText(await desk('2025'), 'vault')).rejects.toMatchObject({ code: -32042 });
});

test.each(ERAS)("a request of the server's own kind fails inside its try for a %s client that lacks it", async era => {
  const client = await connectStdio(await migrated('own-request-optional'), ENTRY, era);
  expect(await callText(client, 'selection')).toBe('no selection (-32601), no theme');
});

describe('the handshake', () => {
  test('oninitialized runs once before the first request, and no call sees the default roots or stale ones', async () => {
    const client = await connectStdio(await migrated('adapters-handshake'), ENTRY, '2026', {
      capabilities: EVERYTHING,
    });
    let uri = 'file:///a';
    answer('2026', client, 'roots/list', () => ({ roots: [{ uri }] }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['allowed', 'for-test-client']);
    expect(await Promise.all([1, 2].map(() => callText(client, 'allowed')))).toEqual(['file:///a 1', 'file:///a 1']);
    uri = 'file:///b';
    expect(await callText(client, 'allowed')).toBe('file:///b 1');
  });

  test('the hook of a server from a factory knows the client, when a list comes first too', async () => {
    const pipe = openPipe(await migrated('served-by-hand'), 'src/bare.ts');
    await pipe.ask(modernRequest('tools/list'));
    expect(textIn(await pipe.ask(call('edit')))).toBe('hello test-client');
  });

  test('a client without roots keeps the default, and roots that are not valid are refused', async () => {
    const pipe = openPipe(await migrated('adapters-handshake'), ENTRY);
    expect(textIn(await pipe.ask(modernRequest('tools/call', { name: 'allowed' })))).toBe('everything 1');
    const inputResponses = { 'mcp-compat/roots': { roots: [{}] } };
    expect(await pipe.ask(call('allowed', { inputResponses }))).toHaveProperty('error.code', -32602);
  });

  test.each(ERAS)('handlers and transport hooks run for a %s client, and may refuse it', async era => {
    const project = await migrated('adapters-handshake');
    const client = await connectStdio(project, 'src/gate.ts', era);
    const order = era === '2025' ? 'test-client,handler' : 'handler,test-client';
    expect(await callText(client, 'old')).toBe(`NEW: ${order},initialized`);
    const banned = openPipe(project, 'src/gate.ts', { env: { BANNED: 'test-client' } });
    expect(await banned.ask(era === '2025' ? INITIALIZE : call('old'))).toHaveProperty('error');
  });
});

test.each(ERAS)("a factory's initialize handler runs once and first for a %s client, and may refuse it", async era => {
  const project = await migrated('adapters-initialize');
  const client = await connectStdio(project, ENTRY, era);
  expect(await Promise.all([callText(client, 'a'), callText(client, 'b')])).toEqual(
    Array(2).fill('test-client,initialized'),
  );
  const banned = openPipe(project, ENTRY, { env: { BANNED: 'test-client' } });
  for (const name of ['first', 'again']) {
    const reply = await banned.ask(era === '2025' ? INITIALIZE : call(name));
    expect(reply).toHaveProperty('error.message', 'This client is banned');
  }
});

test('the first listener subscribes, the last one unsubscribes, and a refused URI is not heard', async () => {
  const pipe = openPipe(await migrated('adapters-listeners'), ENTRY);
  const notifications = { resourceSubscriptions: ['board://news', 'board://payroll'] };
  const listens = [1, 2].map(() => modernRequest('subscriptions/listen', { notifications }));
  const leave = ({ id }: Message): void =>
    pipe.write({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } });
  pipe.write(...listens);
  await pipe.next(() => pipe.received.length === 2);
  expect(pipe.received[0]).toMatchObject({ params: { notifications: { resourceSubscriptions: ['board://news'] } } });

  leave(listens[0]!);
  expect(textIn(await pipe.ask(call('edit')))).toBe('board://news');
  leave(listens[1]!);
  expect(textIn(await pipe.ask(call('edit')))).toBe('');
  const updates = pipe.received.filter(({ method }) => method === 'notifications/resources/updated');
  expect(updates).toMatchObject([{ params: { uri: 'board://news' } }]);
});

test.each([
  ['a factory', 'adapters-listeners', ''],
  ['subclasses of the transport and the server', 'own-transport-class', '1 test-client'],
  ['a site that an earlier release rewrote', 'served-by-hand', 'hello test-client'],
])('with %s, a script that closes the pipe gets its reply, and the server ends', async (_, fixture, text) => {
  const initialized: Message = { jsonrpc: '2.0', method: 'notifications/initialized' };
  for (const messages of [[initialized, legacyRequest('tools/call', { name: 'edit' })], [call('edit')]]) {
    const pipe = openPipe(await migrated(fixture), ENTRY);
    if (messages.includes(initialized)) await pipe.ask(INITIALIZE);
    pipe.write(...messages);
    pipe.child.stdin.end();
    expect(await pipe.exited).toBe(0);
    expect(textIn(pipe.received.at(-1)!)).toBe(text);
  }
});
