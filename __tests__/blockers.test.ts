// What holds a serving site on 2025, and what releases it.
import { expect, test } from 'vitest';
import { INITIALIZE, modernRequest, openPipe, stageFixture, type Project } from './support';

const ASKS_CLIENT = 'serve-stdio/s15-own-request';

async function offers2026(project: Project, entry = 'src/index.ts'): Promise<boolean> {
  const pipe = openPipe(project, entry);
  const { result } = await pipe.ask(modernRequest('server/discover'));
  expect(await pipe.ask(INITIALIZE)).toHaveProperty('result');
  return result !== undefined;
}

function todosIn(project: Project): string[] {
  const texts = project.list().map(name => project.read(name));
  return texts.flatMap(text => text.match(/(?<=TODO\(mcp-v2\/)[\w-]+/g) ?? []).sort();
}

async function held(): Promise<Project> {
  const project = stageFixture(ASKS_CLIENT);
  await project.migrate();
  expect(todosIn(project)).toEqual(['client-request', 'held-at-2025']);
  return project;
}

function editConfirm(project: Project, from: RegExp, to: string): void {
  project.write({ 'src/confirm.ts': project.read('src/confirm.ts').replace(from, to) });
}

test('a blocker holds only the site that reaches it', async () => {
  const project = await held();
  expect(await offers2026(project)).toBe(false);
  expect(await offers2026(project, 'src/status.ts')).toBe(true);
});

test('the next run finishes a site whose blocker is gone, and takes out the stale TODOs', async () => {
  const project = await held();
  editConfirm(project, /await app\.server\.request\(.*\)/, '{ action: message }');
  await project.migrate();
  expect(todosIn(project)).toEqual([]);
  expect(project.read('src/index.ts')).toContain('serveStdio(createServer');
  expect(await offers2026(project)).toBe(true);
});

test('the next run finishes a site whose blocker is waived', async () => {
  const project = await held();
  editConfirm(project, /(?=const reply)/, '// mcp-v2-ignore(client-request): purge is for 2025 clients only.\n  ');
  const { findings } = await project.migrate();
  expect(todosIn(project)).toEqual([]);
  expect(findings.filter(({ waived }) => waived)).toMatchObject([{ rule: 'client-request' }]);
  expect(await offers2026(project)).toBe(true);
});

test("--serve-anyway swaps the serving code and keeps the blocker's TODO, in later runs too", async () => {
  const project = await held();
  await project.migrate({ serveAnyway: true });
  expect(todosIn(project)).toEqual(['client-request']);
  expect(await offers2026(project)).toBe(true);
  expect((await project.migrate()).changes).toEqual([]);
});

test('a site whose own TODO is waived stays on 2025, also once its blocker is gone', async () => {
  const project = await held();
  const waiver = '// mcp-v2-ignore(held-at-2025): our only client speaks 2025.\n';
  project.write({ 'src/index.ts': project.read('src/index.ts').replace(/(?=await app\.connect)/, waiver) });
  editConfirm(project, /await app\.server\.request\(.*\)/, '{ action: message }');
  await project.migrate();
  expect(todosIn(project)).toEqual([]);
  expect(await offers2026(project)).toBe(false);
});

test('a long list of places is one sentence in the report, and leaves no line behind once the site is released', async () => {
  const project = stageFixture('serve-stdio/s15-many-blockers');
  const { findings } = await project.migrate();
  const lines = project.read('src/index.ts').split('\n');
  const { obstacle } = findings.find(({ rule }) => rule === 'held-at-2025')!;
  const named = [...obstacle.matchAll(/src\/index\.ts:(\d+)/g)].map(([, line]) => lines[Number(line) - 1]);
  expect(named).toHaveLength(4);
  for (const line of named) expect(line).toMatch(/server\.request\(/);

  await project.migrate({ serveAnyway: true });
  expect(project.read('src/index.ts')).not.toMatch(/held-at-2025|index\.ts:\d|Resolve or waive/);
  expect(project.read('src/index.ts')).toContain('// - nothing else starts here');
});
