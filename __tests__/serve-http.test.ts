import { describe, expect, it } from 'vitest';
import {
  callText,
  connectHttp,
  ERAS,
  INITIALIZE,
  modernRequest,
  post,
  stageFixture,
  startHttp,
  type Project,
} from './support';

const ENTRY = 'src/index.ts';
const ASK = modernRequest('tools/call', { name: 'ask', arguments: {} });

async function serve(fixture: string, entry = ENTRY): Promise<string> {
  const project = stageFixture(fixture);
  await project.migrate();
  return (await startHttp(project, entry)).url;
}

const todosIn = (project: Project): string[] =>
  [...project.read(ENTRY).matchAll(/TODO\(mcp-v2\/([\w-]+)\)/g)].map(([, rule]) => rule!);

function rewrite(project: Project, change: (text: string) => string): void {
  project.write({ [ENTRY]: change(project.read(ENTRY)) });
}

describe('a migrated HTTP route', () => {
  it("keeps its key check, and each caller's values apart", async () => {
    const url = await serve('serve-http/h2-request-values');
    for (const message of [INITIALIZE, ASK]) expect((await post(url, message)).status).toBe(401);
    const keys = ['a', 'b', 'c', 'd'];
    const answers = keys.map(async (key, i) =>
      callText(await connectHttp(url, ERAS[i % 2]!, { headers: { 'x-key': key } }), 'ask'),
    );
    expect(await Promise.all(answers)).toEqual(keys.map(key => `${key}/${key}`));
  });

  it('refuses a wrong Host in both eras', async () => {
    const url = await serve('serve-http/h3-host-check');
    for (const message of [INITIALIZE, ASK]) {
      expect((await post(url, message)).status).toBe(200);
      expect((await post(url, message, { host: 'other.test' })).status).toBe(403);
    }
  });

  it('still answers a 2025 client with JSON', async () => {
    const url = await serve('serve-http/h1-json-replies');
    expect((await post(url, INITIALIZE)).type).toBe('application/json');
    expect(await callText(await connectHttp(url, '2026'), 'ask')).toBe('pong');
  });

  it('keeps its sessions, and checks a 2026-07-28 request as it checks a new session', async () => {
    const url = await serve('serve-http/h5-session-map');
    const headers = { 'x-key': 'ada' };
    expect((await post(url, INITIALIZE, headers)).headers).toHaveProperty('mcp-session-id');
    expect((await post(url, ASK)).status).toBe(401);
    for (const era of ERAS) expect(await callText(await connectHttp(url, era, { headers }), 'ask')).toBe('ada');
  });

  it('fails a question alike in both eras where no answer could ever come back', async () => {
    const url = await serve('serve-http/asks-without-sessions');
    for (const era of ERAS) {
      const client = await connectHttp(url, era, { capabilities: { elicitation: { form: {} } } });
      expect(await callText(client, 'ask')).toBe('unasked');
    }
  });

  it.each([
    ['serve-http/h5-class', ENTRY],
    ['serve-http/h5-commonjs', 'index.js'],
  ])('serves both eras in %s', async (fixture, entry) => {
    const url = await serve(fixture, entry);
    for (const era of ERAS) expect(await callText(await connectHttp(url, era), 'ask')).toBe('pong');
  });
});

describe('a server that requests shared', () => {
  it.each(['h4-shared-server', 'h4-shared-transport', 'h4-class-field', 'h4-field-handed-on', 'h4-exported'])(
    'answers overlapping callers of both eras, who still share a counter, in %s',
    async name => {
      const url = await serve(`server-factory/${name}`);
      const clients = await Promise.all([...ERAS, ...ERAS].map(era => connectHttp(url, era)));
      const answers = await Promise.all(clients.map(client => callText(client, 'ask')));
      expect(answers.sort()).toEqual(['1', '2', '3', '4']);
    },
  );
});

describe('a held route', () => {
  it("remembers a session's state and does not offer 2026-07-28", async () => {
    const url = await serve('session-state/closure-variable');
    const client = await connectHttp(url, '2025');
    expect([await callText(client, 'ask'), await callText(client, 'ask')]).toEqual(['1', '2']);
    expect((await post(url, modernRequest('server/discover'))).status).toBe(400);
  });

  it('lets no request past a check on open sessions, even with --serve-anyway', async () => {
    const project = stageFixture('session-state/resume-guard');
    await project.migrate({ serveAnyway: true });
    const { url } = await startHttp(project, ENTRY);
    expect((await post(url, ASK)).status).toBe(400);
    expect(todosIn(project)).toContain('held-at-2025');
  });

  it('is finished by the next run once the state is gone', async () => {
    const project = stageFixture('session-state/closure-variable');
    await project.migrate();
    expect(todosIn(project)).toEqual(['session-state', 'held-at-2025']);
    rewrite(project, text => text.replace('String(++asked)', 'String(asked)'));
    await project.migrate();
    expect(todosIn(project)).toEqual([]);
    const { url } = await startHttp(project, ENTRY);
    expect(await callText(await connectHttp(url, '2026'), 'ask')).toBe('0');
  });

  it('is finished by the next run once the check is waived', async () => {
    const project = stageFixture('session-state/resume-guard');
    await project.migrate();
    rewrite(project, text =>
      text.replace("    if (req.get('x-key')", '    // mcp-v2-ignore(session-guard): a proxy checks it\n$&'),
    );
    await project.migrate();
    expect(todosIn(project)).toEqual([]);
    expect(project.read(ENTRY)).toContain('new DualEraTransport(');
  });

  it('is swapped by --serve-anyway, and the TODO at the state stays', async () => {
    const project = stageFixture('session-state/closure-variable');
    await project.migrate({ serveAnyway: true });
    expect(todosIn(project)).toEqual(['session-state']);
    expect(project.read(ENTRY)).toContain('new DualEraTransport(');
  });
});

it.each(['serve-http/h2-request-values', 'serve-http/h5-session-map', 'server-factory/h4-shared-server'])(
  'finishes %s when it is already on the v2 packages',
  async fixture => {
    const [inTwoSteps, inOne] = [stageFixture(fixture), stageFixture(fixture)];
    await inTwoSteps.migrate({ skip: ['server-factory', 'serve-http'] });
    expect(inTwoSteps.read(ENTRY)).toContain('new NodeStreamableHTTPServerTransport(');
    await Promise.all([inTwoSteps.migrate(), inOne.migrate()]);
    const codeOf = (project: Project): string => project.read(ENTRY).replace(/^import .*\n/gm, '');
    expect(codeOf(inTwoSteps)).toBe(codeOf(inOne));
  },
);
