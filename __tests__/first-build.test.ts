// Starts servers whose factory also runs once at start-up.
import { expect, test } from 'vitest';
import {
  callText,
  connectHttp,
  ERAS,
  INITIALIZE,
  legacyRequest,
  modernRequest,
  openPipe,
  stageFixture,
  startHttp,
  type Project,
} from './support';

const ENTRY = 'src/index.ts';
const env = { REGION: 'north' };

async function migrated(fixture: string): Promise<Project> {
  const project = stageFixture(fixture);
  await project.migrate();
  return project;
}

async function expectFailureAtStartUp(project: Project): Promise<void> {
  const pipe = openPipe(project, ENTRY, { env: { PORT: '0' } });
  expect(await pipe.exited).toBe(1);
  expect(pipe.stderr()).toContain('REGION is not set');
}

test('a stdio server fails at start-up, prepares things once, and exits on a signal', async () => {
  const project = await migrated('serve-stdio/first-build');
  await expectFailureAtStartUp(project);

  const pipe = openPipe(project, ENTRY, { env });
  expect(await pipe.ask(modernRequest('server/discover'))).toHaveProperty('result');
  expect(await pipe.ask(INITIALIZE)).toHaveProperty('result');
  const reply = await pipe.ask(legacyRequest('tools/call', { name: 'where', arguments: {} }));
  expect(reply).toHaveProperty('result.content.0.text', 'north/journal');
  pipe.child.kill('SIGINT');
  expect(await pipe.exited).toBe(0);
  expect(pipe.stderr().match(/opening journal/g)).toHaveLength(1);
});

test.each(['serve-stdio/first-build-in-class', 'server-factory/set-up-may-fail'])(
  '%s fails at start-up',
  async fixture => expectFailureAtStartUp(await migrated(fixture)),
);

test('a server that a method finishes fails at start-up, and serves both eras at once after one load', async () => {
  const project = await migrated('server-factory/finished-in-method');
  await expectFailureAtStartUp(project);

  const { url } = await startHttp(project, ENTRY, { env });
  const answers = [...ERAS, ...ERAS].map(async era => callText(await connectHttp(url, era), 'where'));
  expect(await Promise.all(answers)).toEqual(Array(4).fill('north 1'));
});
