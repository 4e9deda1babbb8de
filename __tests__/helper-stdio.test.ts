import { describe, expect, test } from 'vitest';
import { helperFile } from './helper-project';
import { callText, connectStdio, ERAS, INITIALIZE, legacyRequest, modernRequest, openPipe, stage } from './support';

const NOTES = `
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const say = text => ({ content: [{ type: 'text', text }] });
const server = new McpServer({ name: 'notes', version: '1.2.3' }, { instructions: 'Be brief.', capabilities: { logging: {} } });
server.server.onclose = () => {
  console.error('server closed');
  process.exit(7);
};
server.server.onerror = () => console.error('server error');

const seen = [];
const transport = new StdioServerTransport();
transport.onmessage = message => seen.push(message.method);
transport.onerror = () => console.error('transport error');
transport.onclose = () => console.error('transport closed');

server.registerTool('seen', {}, () => say(seen.join()));
server.registerTool('grow', {}, () => say(typeof server.registerTool('grown', {}, () => say('new'))));
server.registerTool('quit', {}, () => server.close());

await serveInstance(server, transport);
await server.sendLoggingMessage({ level: 'info', data: 'ready' });
server.registerTool('late', {}, () => say('late'));
`;

const LOW_LEVEL = `
import { Server } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const server = new Server({ name: 'low', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/call', ({ params }) => ({ content: [{ type: 'text', text: params.name }] }));
if (process.env.REFUSE) server.setRequestHandler('initialize', () => Promise.reject(new Error('No')));
serveInstance(server);
`;

const project = (source = NOTES) => stage({ 'index.js': source, 'mcp-compat.ts': helperFile(['serveInstance']) });
const SLOW = `${LOW_LEVEL}
server.setRequestHandler('tools/call', () => new Promise(resolve => setTimeout(resolve, 50, { content: [] })));
if (process.env.EXITS) {
  setInterval(() => {}, 1000);
  server.onclose = () => process.exit(7);
}
`;
const call = (name: string) => ['tools/call', { name, arguments: {} }] as const;
const probe = () => modernRequest('server/discover');
const OPENINGS = [
  ['2025', [INITIALIZE], legacyRequest, 'initialize,tools/call'],
  ['2025 after a probe', [probe(), INITIALIZE], legacyRequest, 'server/discover,initialize,tools/call'],
  ['2026-07-28', [], modernRequest, 'tools/call,initialize,notifications/initialized'],
  [
    '2026-07-28 after two probes',
    [probe(), probe()],
    modernRequest,
    'server/discover,server/discover,tools/call,initialize,notifications/initialized',
  ],
] as const;

describe.each(ERAS)('a %s client', era => {
  test('gets the name, the instructions and a tool that was added late', async () => {
    const client = await connectStdio(project(), 'index.js', era);
    expect(client.getServerVersion()).toEqual({ name: 'notes', version: '1.2.3' });
    expect(client.getInstructions()).toBe('Be brief.');
    expect(await callText(client, 'late')).toBe('late');
  });

  test('is served by a low-level server on the default transport', async () => {
    expect(await callText(await connectStdio(project(LOW_LEVEL), 'index.js', era), 'any')).toBe('any');
  });
});

describe.each(OPENINGS)('%s', (_, opening, request, seen) => {
  test('hooks see what the client sent and a handshake, and end of input closes once', async () => {
    const pipe = openPipe(project(), 'index.js');
    const last = request(...call('seen'));
    pipe.child.stdin.write('{"not":"a message"}\n');
    pipe.write(...opening, last);
    const requests = [...opening, last];
    const replies = await Promise.all(requests.map(({ id }) => pipe.next(message => message.id === id)));
    expect(replies.map(({ error }) => error)).toEqual(requests.map(() => undefined));
    expect(replies.at(-1)?.result?.content).toEqual([{ type: 'text', text: seen }]);
    expect(pipe.received.filter(({ id }) => id !== undefined)).toHaveLength(requests.length);
    expect(pipe.received[0]).toMatchObject({ method: 'notifications/message', params: { data: 'ready' } });

    pipe.child.stdin.end();
    expect(await pipe.exited).toBe(7);
    expect(pipe.stderr()).toBe('transport error\nserver error\ntransport closed\nserver closed\n');
  });

  test.each([
    ['runs out of work', {}, 0],
    ['exits in onclose', { EXITS: '1' }, 7],
  ])('a server that %s ends after its last reply when stdin has ended', async (_, env, status) => {
    const pipe = openPipe(project(SLOW), 'index.js', { env });
    pipe.write(...opening, request(...call('slow')));
    pipe.child.stdin.end();
    expect(await pipe.exited).toBe(status);
    expect(pipe.received.at(-1)).toHaveProperty('result.content', []);
  });

  test('close() ends the connection', async () => {
    const pipe = openPipe(project(NOTES.replace('process.exit(7);', '')), 'index.js');
    for (const message of opening) await pipe.ask(message);
    pipe.write(request(...call('quit')));
    expect(await pipe.exited).toBe(0);
    expect(pipe.stderr().trim().split('\n').sort()).toEqual(['server closed', 'transport closed']);
  });
});

test('a change reaches a 2026-07-28 listener', async () => {
  const pipe = openPipe(project(), 'index.js');
  await pipe.ask(modernRequest('server/discover'));
  const listen = modernRequest('subscriptions/listen', { notifications: { toolsListChanged: true } });
  pipe.write(listen);
  await pipe.next(({ method }) => method === 'notifications/subscriptions/acknowledged');
  await pipe.ask(modernRequest(...call('grow')));
  expect(pipe.received).toContainEqual({
    jsonrpc: '2.0',
    method: 'notifications/tools/list_changed',
    params: { _meta: { 'io.modelcontextprotocol/subscriptionId': listen.id } },
  });
});

test('a client whose newer revision is refused can fall back', async () => {
  const pipe = openPipe(project(), 'index.js');
  const _meta = { 'io.modelcontextprotocol/protocolVersion': '2099-01-01' };
  expect(await pipe.ask(modernRequest('tools/list', { _meta }))).toHaveProperty('error');
  expect(await pipe.ask(INITIALIZE)).toMatchObject({ result: { protocolVersion: '2025-06-18' } });
});

test('a probe is answered with an error when the server refuses to initialize', async () => {
  const pipe = openPipe(project(LOW_LEVEL), 'index.js', { env: { REFUSE: '1' } });
  expect(await pipe.ask(modernRequest('server/discover'))).toHaveProperty('error');
  expect(await pipe.ask(INITIALIZE)).toMatchObject({ error: { message: 'No' } });
});
