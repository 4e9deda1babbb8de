import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { migrate } from '../lib/index';
import { readTree } from './fixture-list';
import { commitAll, git, makeTree } from './project-tree';
import { MANIFEST, runBin, TYPES } from './small-server';

const PROJECT = { 'package.json': MANIFEST, 'src/a.ts': TYPES };

afterEach(() => vi.unstubAllEnvs());

function committed(files: Parameters<typeof makeTree>[0] = PROJECT): string {
  const root = makeTree(files);
  commitAll(root);
  return root;
}

async function run(root: string) {
  const { changes, skipped } = await migrate({ path: root });
  return {
    changed: changes.map(({ file }) => file),
    skipped: skipped.map(({ file }) => file),
    keepsV1: fs.readFileSync(`${root}/package.json`, 'utf8').includes('@modelcontextprotocol/sdk'),
  };
}

const ONLY_OWN = ['package.json', 'src/a.ts'];

test('what info/exclude and the global list ignore is left and named', async () => {
  const root = committed();
  const home = makeTree({ 'git/ignore': '*.mine.ts\n' });
  vi.stubEnv('XDG_CONFIG_HOME', home);
  fs.writeFileSync(`${root}/.git/info/exclude`, 'scratch/\n');
  fs.mkdirSync(`${root}/scratch`);
  for (const name of ['scratch/b.ts', 'src/é.mine.ts']) fs.writeFileSync(`${root}/${name}`, TYPES);
  expect(await run(root)).toEqual({ changed: ONLY_OWN, skipped: ['scratch', 'src/é.mine.ts'], keepsV1: false });
});

test('an ignored file in an untracked folder is left, also with --force', async () => {
  const root = committed({ ...PROJECT, '.gitignore': '*.gen.ts\n' });
  fs.mkdirSync(`${root}/new`);
  for (const name of ['new/b.ts', 'new/c.gen.ts']) fs.writeFileSync(`${root}/${name}`, TYPES);
  const { changes } = await migrate({ path: root, force: true });
  expect(changes.map(({ file }) => file)).toEqual(['new/b.ts', ...ONLY_OWN]);
});

describe('a nested repository is left and named, and its uncommitted work stops nothing', () => {
  test("another branch's work tree", async () => {
    const root = committed();
    git(root, 'worktree', 'add', 'trees/next');
    fs.appendFileSync(`${root}/trees/next/src/a.ts`, '// not yet committed\n');
    expect(await run(root)).toEqual({ changed: ONLY_OWN, skipped: ['trees/next'], keepsV1: false });
  });

  test('a submodule, which keeps v1 declared when it has no manifest of its own', async () => {
    const [root, library] = [committed(), committed({ 'b.ts': TYPES })];
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', library, 'vendor/library');
    git(root, 'commit', '-m', 'Add the library');
    fs.appendFileSync(`${root}/vendor/library/b.ts`, '// not yet committed\n');
    expect(await run(root)).toEqual({ changed: ONLY_OWN, skipped: ['vendor/library'], keepsV1: true });
  });

  test('unless it is the path', async () => {
    const root = committed();
    git(root, 'worktree', 'add', 'next');
    expect((await run(`${root}/next`)).changed).toEqual(ONLY_OWN);
    expect(readTree(`${root}/src`)).toEqual({ 'a.ts': TYPES });
  });
});

describe('when git fails', () => {
  test.each([
    ['is not installed', 'PATH', '/nowhere', /cannot be started: no such file/],
    ['distrusts the owner', 'GIT_TEST_ASSUME_DIFFERENT_OWNER', '1', /dubious ownership/],
  ])('because it %s, the run exits with 2 and the cause', (_name, variable, value, cause) => {
    const root = committed();
    vi.stubEnv('GIT_CONFIG_GLOBAL', `${root}/none`);
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    vi.stubEnv(variable, value);
    expect(runBin(root, '.')).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(readTree(`${root}/src`)).toEqual({ 'a.ts': TYPES });
  });

  test.each([{ dryRun: true }, { force: true }])('%o goes by the .gitignore files', async options => {
    const root = committed({ ...PROJECT, '.gitignore': 'vendor/\n', 'vendor/b.ts': TYPES });
    vi.stubEnv('PATH', '/nowhere');
    const { changes } = await migrate({ path: root, ...options });
    expect(changes.map(({ file }) => file)).toEqual(ONLY_OWN);
  });
});
