// Starts migrated stdio servers. Most tests would fail if the set-up were simply wrapped in `serveStdio`.
import { describe, expect, test } from 'vitest';
import {
  callText,
  connectStdio,
  ERAS,
  INITIALIZE,
  legacyRequest,
  modernRequest,
  openPipe,
  stageFixture,
  type Project,
} from './support';
import type { Pipe } from './support/wire';

const ENTRY = 'src/index.ts';

async function migrated(fixture: string): Promise<Project> {
  const project = stageFixture(`serve-stdio/${fixture}`);
  await project.migrate();
  return project;
}

/** A client that probes and then falls back on the same pipe, which makes a factory run twice. */
async function fallBack(project: Project, env?: Record<string, string>): Promise<Pipe> {
  const pipe = openPipe(project, ENTRY, { env });
  expect(await pipe.ask(modernRequest('server/discover'))).toHaveProperty('result');
  expect(await pipe.ask(INITIALIZE)).toHaveProperty('result.protocolVersion', '2025-06-18');
  return pipe;
}

async function textOf(pipe: Pipe, name: string): Promise<unknown> {
  const { result } = await pipe.ask(legacyRequest('tools/call', { name, arguments: {} }));
  return (result?.content as { text: string }[] | undefined)?.[0]?.text;
}

async function stderrOf(pipe: Pipe): Promise<string> {
  pipe.child.stdin.end();
  await pipe.exited;
  return pipe.stderr();
}

describe('both eras', () => {
  test.each(ERAS)('a lifted singleton keeps its state and its text for a %s client', async era => {
    const client = await connectStdio(await migrated('s2-singleton'), ENTRY, era);
    await callText(client, 'add');
    expect(await callText(client, 'list')).toBe('Books:\n  1');
  });

  test.each([
    's4-other-files',
    's7-facade',
    's8-parameter',
    'already-on-v2',
    'imported-and-closed',
    'imported-and-finished',
    'field-with-locals',
    'wrapper-alone',
    'own-factory-unused-field',
  ])('%s answers a 2026 client', async fixture => {
    const client = await connectStdio(await migrated(fixture), ENTRY, '2026');
    expect(await callText(client, 'ping')).toBe('pong');
  });
});

describe('start-up work', () => {
  test("a factory's argument is evaluated once", async () => {
    const pipe = await fallBack(await migrated('s1-factory'), { GREETING: 'hello' });
    expect(await textOf(pipe, 'greet')).toBe('hello');
    expect((await stderrOf(pipe)).match(/reading settings/g)).toHaveLength(1);
  });

  test('main does its work once, and its tools are served', async () => {
    const pipe = await fallBack(await migrated('s3-finished-in-main'));
    expect([await textOf(pipe, 'ping'), await textOf(pipe, 'links')]).toEqual(['pong', 'north,south']);
    expect((await stderrOf(pipe)).match(/opening links/g)).toHaveLength(1);
  });

  test("a class's initializer does its work once, and the set-up sees its result", async () => {
    const pipe = await fallBack(await migrated('finished-in-method'));
    expect(await textOf(pipe, 'region')).toBe('north');
    expect((await stderrOf(pipe)).match(/loading the region/g)).toHaveLength(1);
  });

  test("one-time work in the project's own factory runs once, also if no client comes", async () => {
    const project = await migrated('once-only');
    for (const pipe of [await fallBack(project), openPipe(project, ENTRY)])
      expect((await stderrOf(pipe)).match(/reporting launch/g)).toHaveLength(1);
  });

  test.each(['s6-class-field', 's10-one-time-work'])('%s adds its signal handler once', async fixture => {
    expect(await textOf(await fallBack(await migrated(fixture)), 'listeners')).toBe('1');
  });

  test.each([
    ['s1-factory', 'GREETING is not set'],
    ['s10-check-in-getter', 'REGION is not set'],
  ])('%s fails on bad configuration before any message', async (fixture, complaint) => {
    const pipe = openPipe(await migrated(fixture), ENTRY);
    expect(await stderrOf(pipe)).toContain(complaint);
    expect(await pipe.exited).toBe(1);
  });

  test('set-up still sees a variable as it was at that line', async () => {
    const { result } = await openPipe(await migrated('s2-changed-later'), ENTRY).ask(modernRequest('tools/list'));
    expect(result).toMatchObject({ tools: [{ name: 'first' }, { name: 'second' }] });
  });
});

describe('closing', () => {
  test("a transport's hooks see each call, and its close but not the end of a probe", async () => {
    const pipe = await fallBack(await migrated('hooks-put-back'));
    expect([await textOf(pipe, 'calls'), await textOf(pipe, 'calls')]).toEqual(['1', '2']);
    await textOf(pipe, 'quit');
    expect(await pipe.exited).toBe(7);
    expect(pipe.stderr().match(/Closed.*/g)).toEqual(['Closed after 3 calls']);
  });

  test('an onclose that exits waits for the client to leave, and not for the end of its probe', async () => {
    const pipe = await fallBack(await migrated('s6-exiting-onclose'));
    expect(await textOf(pipe, 'ping')).toBe('pong');
    pipe.child.stdin.end();
    expect(await pipe.exited).toBe(7);
  });

  const closing = ['s9-close-before', 'handle-handed-on', 'variable-forms'];
  test.skipIf(process.platform === 'win32').each(closing)(
    'close() in a signal handler of %s ends it',
    async fixture => {
      const pipe = await fallBack(await migrated(fixture));
      pipe.child.kill('SIGINT');
      expect(await pipe.exited).toBe(0);
      expect(pipe.stderr()).toContain('closed');
    },
  );
});

test('a hook on the transport still sees each message', async () => {
  expect(await textOf(await fallBack(await migrated('s13-hooks')), 'messages')).toBe('3');
});

describe("a transport of the project's own around the SDK's", () => {
  test('still carries each message, and listeners subscribe through its setters', async () => {
    const project = await migrated('wrapper-among-others');
    const pipe = openPipe(project, ENTRY);
    pipe.write(modernRequest('subscriptions/listen', { notifications: { resourceSubscriptions: ['note://a'] } }));
    await pipe.next(({ method }) => method === 'notifications/subscriptions/acknowledged');
    const { result } = await pipe.ask(modernRequest('tools/call', { name: 'watched', arguments: {} }));
    expect(result).toMatchObject({ content: [{ text: '*** note://a' }] });
    expect(await textOf(await fallBack(project), 'watched')).toBe('*** ');
  });

  test('may be an object literal', async () => {
    const client = await connectStdio(await migrated('wrapper-alone'), 'src/literal.ts', '2026');
    expect(await callText(client, 'ping')).toBe('pong');
  });
});

test('a transport that may be of another kind is made once', async () => {
  expect(await textOf(await fallBack(await migrated('either-transport-in-place')), 'opened')).toBe('1');
});

describe('a change notification reaches a 2026 listener', () => {
  async function listening(fixture: string): Promise<Pipe> {
    const pipe = openPipe(await migrated(fixture), ENTRY);
    pipe.write(modernRequest('subscriptions/listen', { notifications: { toolsListChanged: true } }));
    await pipe.next(({ method }) => method === 'notifications/subscriptions/acknowledged');
    return pipe;
  }
  const changeOn = (pipe: Pipe) => pipe.next(({ method }) => method === 'notifications/tools/list_changed');

  test('from a handler', async () => {
    const pipe = await listening('s12-notifies-in-handler');
    pipe.write(modernRequest('tools/call', { name: 'grow', arguments: {} }));
    await expect(changeOn(pipe)).resolves.toBeDefined();
  });

  test.skipIf(process.platform === 'win32')('from outside any request', async () => {
    const pipe = await listening('s12-after-connect');
    pipe.child.kill('SIGUSR2');
    await expect(changeOn(pipe)).resolves.toBeDefined();
  });
});
