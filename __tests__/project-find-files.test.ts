import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { projectTopOf } from '../lib/pipeline/project-top';
import { findFiles } from '../lib/project/find-files';
import { UsageError } from '../lib/usage-error';
import { commitAll, makeTree } from './project-tree';

const V1 = "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\n";
const APP = { name: 'app' };

async function find(base: string, target = '.', ignore: string[] = []) {
  const tree = await findFiles(`${base}/${target}`, ignore, projectTopOf);
  const short = (file: string) => file.slice(base.length + 1);
  return {
    root: short(tree.root),
    sources: tree.sources.map(short),
    editable: [...tree.editable].map(short),
    manifests: tree.manifests.map(short),
    skipped: tree.skipped.map(({ file, reason, keepsV1 }) => [short(file), reason, keepsV1]),
  };
}

describe('the project', () => {
  test('is every source file, in dot folders and odd paths too, but not in node_modules', async () => {
    const names = ['.config/a.cjs', 'a (1)/[é] b.mts', 'b.cts', 'c.d.ts', 'd.js', 'e.jsx', 'f.mjs', 'g.tsx'];
    const files = Object.fromEntries([...names, 'node_modules/x/i.js', '.pnp.cjs', 'h.md'].map(name => [name, V1]));
    expect(await find(makeTree(files))).toEqual({
      root: '',
      sources: names,
      editable: names,
      manifests: [],
      skipped: [],
    });
  });

  test('widens from one file to the workspace, past a package.json that only sets the type', async () => {
    const base = makeTree({
      'repo/package.json': { workspaces: ['packages/*'] },
      'repo/packages/a/package.json': APP,
      'repo/packages/a/src/package.json': { type: 'module' },
      'repo/packages/a/src/a.ts': V1,
      'repo/packages/b/b.ts': V1,
      'other.ts': V1,
    });
    expect(await find(base, 'repo/packages/a/src/a.ts')).toMatchObject({
      root: 'repo',
      sources: ['repo/packages/a/src/a.ts', 'repo/packages/b/b.ts'],
      editable: ['repo/packages/a/src/a.ts'],
      manifests: ['repo/package.json', 'repo/packages/a/package.json', 'repo/packages/a/src/package.json'],
    });
  });

  test('ends at the git work tree, which is the root', async () => {
    const base = makeTree({ 'package.json': APP, 'x.ts': V1, 'repo/src/a.ts': V1, 'repo/b.ts': V1 });
    commitAll(`${base}/repo`);
    expect(await find(base, 'repo/src')).toMatchObject({ root: 'repo', sources: ['repo/src/a.ts'], manifests: [] });
  });

  test.each(['missing', 'README.md'])('cannot be %s', async name => {
    await expect(find(makeTree({ 'README.md': '' }), name)).rejects.toThrow(UsageError);
  });
});

describe('build output', () => {
  const files = {
    'build/app/package.json': APP,
    'build/app/dist/a.js': V1,
    'build/app/dist/deep/b.js': V1,
    'build/app/coverage/c.js': '',
    'build/app/src/build/d.ts': V1,
  };

  test('is only what lies directly under a package, and is named once', async () => {
    expect(await find(makeTree(files), 'build/app')).toMatchObject({
      sources: ['build/app/src/build/d.ts'],
      skipped: [['build/app/dist', 'It is build output.', false]],
    });
  });

  test('is migrated when the path points into it, even if git ignores it', async () => {
    const base = makeTree({ ...files, 'build/app/.gitignore': 'dist' });
    expect((await find(base, 'build/app/dist')).editable).toEqual(['build/app/dist/a.js', 'build/app/dist/deep/b.js']);
  });
});

describe('.gitignore', () => {
  test('applies from above and below, with negations, and not to committed files', async () => {
    const base = makeTree({
      '.gitignore': 'vendor/\n*.gen.ts\n',
      'app/package.json': APP,
      'app/vendor/deep/a.js': V1,
      'app/b.gen.ts': V1,
      'app/committed.gen.ts': V1,
      'app/quiet.gen.ts': '',
      'app/(src)/.gitignore': '!kept.gen.ts\n/local.ts\n',
      'app/(src)/kept.gen.ts': V1,
      'app/(src)/local.ts': '',
      'app/local.ts': '',
    });
    commitAll(base, 'app/committed.gen.ts');
    expect(await find(base, 'app')).toMatchObject({
      sources: ['app/(src)/kept.gen.ts', 'app/committed.gen.ts', 'app/local.ts'],
      skipped: [
        ['app/b.gen.ts', 'It is ignored by git.', false],
        ['app/vendor', 'It is ignored by git.', false],
      ],
    });
  });

  test('of an outer repository does not hide a project in an ignored folder', async () => {
    const base = makeTree({
      '.gitignore': 'scratch/\n',
      'scratch/app/package.json': APP,
      'scratch/app/.gitignore': 'b.ts',
      'scratch/app/a.ts': '',
      'scratch/app/b.ts': '',
    });
    commitAll(base);
    expect((await find(base, 'scratch/app')).sources).toEqual(['scratch/app/a.ts']);
  });
});

describe('--ignore', () => {
  const files = { 'old/package.json': APP, 'old/src/a.ts': V1, 'old/src/old/b.ts': V1 };

  test.each(['old', 'old/', '**/old/**', 'b.*', 'src/old', './src/old/*.ts', 'src\\old\\**', 'old/b.ts'])(
    '%s leaves a file to be analysed but not edited',
    async glob => {
      expect(await find(makeTree(files), 'old/src', [glob])).toMatchObject({
        sources: ['old/src/a.ts', 'old/src/old/b.ts'],
        editable: ['old/src/a.ts'],
        skipped: [['old/src/old/b.ts', 'It matches --ignore.', true]],
      });
    },
  );

  test('works under a folder whose name looks like a glob', async () => {
    const base = makeTree({ 'a (1) [x]/a.ts': '', 'a (1) [x]/gen/b.ts': '' });
    expect((await find(base, 'a (1) [x]', ['gen/**'])).editable).toEqual(['a (1) [x]/a.ts']);
  });
});

test('links are named, not followed, and loops end', async () => {
  const base = makeTree({ 'app/package.json': APP, 'app/src/a.ts': V1, 'shared/b.ts': V1 });
  const links = {
    'b.ts': '../../shared/b.ts',
    shared: '../../shared',
    'own.ts': 'a.ts',
    up: '..',
    self: 'self',
    gone: 'x',
  };
  for (const [name, to] of Object.entries(links)) fs.symlinkSync(to, `${base}/app/src/${name}`);
  fs.symlinkSync('../app', `${base}/shared/back`);
  const reason = 'It is a link, and links are not followed.';
  expect(await find(base, 'app')).toMatchObject({
    sources: ['app/src/a.ts'],
    skipped: [
      ['app/src/b.ts', reason, true],
      ['app/src/own.ts', reason, false],
      ['app/src/shared', reason, true],
    ],
  });
});

test('outside the path, only skipped source that imports v1 is named', async () => {
  const base = makeTree({
    'package.json': APP,
    'src/a.ts': V1,
    'dist/a.js': V1,
    'ui/.git': '',
    'ui/App.vue': `<script setup>${V1}</script>`,
    'site/.git': '',
    'site/About.svelte': '<p>Built on @modelcontextprotocol/sdk</p>',
  });
  expect((await find(base, 'src')).skipped).toEqual([['ui', expect.stringContaining('repository'), true]]);
});
