import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TRANSFORMS } from '../lib/features';
import { migrate } from '../lib/index';
import { MAX_SOURCE_BYTES } from '../lib/project/read-source';
import type { Pass } from '../lib/transform/transform';
import { readTree } from './fixture-list';
import { makeTree } from './project-tree';
import { MANIFEST, PROJECT, SERVER, TYPES } from './small-server';

async function migrated(files: Parameters<typeof makeTree>[0], prepare: (root: string) => void = () => {}) {
  const root = makeTree(files);
  prepare(root);
  return {
    root,
    ...(await migrate({ path: root })),
    read: (name: string) => fs.readFileSync(`${root}/${name}`, 'utf8'),
  };
}

describe('a file that cannot be migrated is named and kept, while the rest is done and v1 stays declared', () => {
  async function expectRefusal(content: string | Buffer, reason: RegExp, prepare?: (root: string) => void) {
    const { root, failures, read } = await migrated({ ...PROJECT, 'src/odd.ts': content }, prepare);
    expect(failures).toMatchObject([{ file: 'src/odd.ts', reason: expect.stringMatching(reason) }]);
    expect(fs.readFileSync(`${root}/src/odd.ts`).equals(Buffer.from(content))).toBe(true);
    expect(read('src/index.ts')).toContain('serveStdio(');
    expect(read('package.json')).toContain('"@modelcontextprotocol/sdk"');
  }

  function withPass(pass: Pass) {
    const { passes } = TRANSFORMS.at(-1)!;
    passes.push((edit, analysis) => (edit.file.path.endsWith('odd.ts') ? pass(edit, analysis) : undefined));
    onTestFinished(() => void passes.pop());
  }

  test('F26: Latin-1', () => expectRefusal(Buffer.from(`// café\n${TYPES}`, 'latin1'), /not UTF-8/));
  test('UTF-16', () => expectRefusal(Buffer.from(`\uFEFF${TYPES}`, 'utf16le'), /not UTF-8/));
  test('F27: read-only', () => expectRefusal(TYPES, /read-only/, root => fs.chmodSync(`${root}/src/odd.ts`, 0o444)));
  test('F28: a mild syntax error', () => expectRefusal(`${TYPES}const a;\n`, /does not parse/));
  test('too large', () => expectRefusal(TYPES + ' '.repeat(MAX_SOURCE_BYTES), /over the limit/));
  test.each([600, 50_000])('nested %i deep', depth =>
    expectRefusal(`${TYPES}${'['.repeat(depth)}${']'.repeat(depth)};`, /nested/),
  );

  test('a transform throws', () => {
    withPass(() => {
      throw new Error('out of luck');
    });
    return expectRefusal(TYPES, /transform failed on it: out of luck/);
  });

  test('a transform writes what does not parse', () => {
    withPass(edit => edit.insertAt(0, '}'));
    return expectRefusal(TYPES, /does not parse/);
  });
});

test('a file whose values flow everywhere, as in a bundle, is migrated all the same', async () => {
  const tangle = Array.from({ length: 400 }, (_, i) => `const v${i} = pass(x => pass(x.next(x)))(v${i - 1});\n`);
  const { failures, read } = await migrated({
    ...PROJECT,
    'src/odd.ts': `${TYPES}const pass = value => value;\n${tangle.join('')}`,
  });
  expect(failures).toEqual([]);
  expect(read('src/odd.ts')).not.toContain('@modelcontextprotocol/sdk');
  expect(read('src/index.ts')).toContain('serveStdio(');
});

test('a vendored bundle with no MCP code fails nothing, however large', async () => {
  const { failures, changes } = await migrated({
    ...PROJECT,
    'src/index.ts': `import './minified.js';\nimport './huge.js';\n${SERVER}`,
    'src/minified.js': `window.prompt(${'['.repeat(30_000)}${']'.repeat(30_000)});`,
    'src/huge.js': `require('zod');\nwindow.prompt();\nfrom${' '.repeat(MAX_SOURCE_BYTES)}`,
  });
  expect(failures).toEqual([]);
  expect(changes.map(({ file }) => file)).toContain('src/index.ts');
});

test('F17: folder names count only directly under the package', async () => {
  const names = ['src/build/a.ts', 'src/coverage/a.ts', '.config/a.ts', 'dist/a.ts'];
  const files = Object.fromEntries(names.map(name => [`dist/app/${name}`, TYPES]));
  const root = makeTree({ ...files, 'dist/app/package.json': MANIFEST });
  const { changes, skipped } = await migrate({ path: `${root}/dist/app` });
  expect(changes.map(({ file }) => file)).toEqual([
    '.config/a.ts',
    'package.json',
    'src/build/a.ts',
    'src/coverage/a.ts',
  ]);
  expect(skipped.map(({ file }) => file)).toEqual([expect.stringMatching(/^dist/)]);
});

test('F29: ignored files and links out of the tree are left and named, and link loops end', async () => {
  const outside = makeTree({ 'far.ts': TYPES });
  const { skipped, read } = await migrated({ ...PROJECT, '.gitignore': 'vendor/\n', 'vendor/a.ts': TYPES }, root => {
    fs.symlinkSync(`${outside}/far.ts`, `${root}/src/far.ts`);
    fs.symlinkSync(`${root}/src`, `${root}/src/loop`);
  });
  expect([read('vendor/a.ts'), read('src/far.ts')]).toEqual([TYPES, TYPES]);
  expect(skipped.map(({ file }) => file).join()).toMatch(/src\/far\.ts.*vendor/);
});

test('import cycles end', async () => {
  const { read } = await migrated({
    'package.json': MANIFEST,
    'a.ts': "export * from './b.js';\nexport { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\n",
    'b.ts': "export * from './a.js';\nimport { McpServer } from './b.js';\nnew McpServer(info).tool('a', run);\n",
  });
  expect(read('b.ts')).toContain("registerTool('a', {}, run)");
});

test('the mode of a file stays', async () => {
  const { root } = await migrated(PROJECT, root => fs.chmodSync(`${root}/src/index.ts`, 0o755));
  expect(fs.statSync(`${root}/src/index.ts`).mode & 0o777).toBe(0o755);
});

test('a file that changes during the run is not overwritten, and a second run finishes the job', async () => {
  const root = makeTree(PROJECT);
  const edited = `${SERVER}// meanwhile\n`;
  const onProgress = (step: string) => step === 'Writing' && fs.writeFileSync(`${root}/src/index.ts`, edited);
  const { changes, failures } = await migrate({ path: root, onProgress });
  expect([changes, failures]).toEqual([[], [{ file: 'src/index.ts', reason: 'It changed during the run.' }]]);
  expect(readTree(root)['src/index.ts']).toBe(edited);
  await migrate({ path: root });
  expect(readTree(root)['src/index.ts']).toMatch(/serveStdio\([^]*meanwhile/);
});

describe('a project as people save it gives the same migration', () => {
  const sources = { 'package.json': `${JSON.stringify(MANIFEST, null, 2)}\n`, 'src/index.ts': SERVER };
  const mapTexts = (files: Record<string, string>, change: (text: string) => string) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));

  test.each<[string, (text: string) => string]>([
    ['CRLF', text => text.replaceAll('\n', '\r\n')],
    ['tabs', text => text.replace(/^( {2})+/gm, spaces => '\t'.repeat(spaces.length / 2))],
    ['a BOM', text => `\uFEFF${text}`],
    ['no final newline', text => text.trimEnd()],
  ])('%s', async (_name, save) => {
    const [clean, saved] = [await migrated(sources), await migrated(mapTexts(sources, save))];
    expect(readTree(saved.root)).toEqual(mapTexts(readTree(clean.root), save));
  });

  test('old Mac line ends, and mixed ones', async () => {
    const clean = (await migrated(sources)).read('src/index.ts');
    const mac = await migrated({ ...sources, 'src/index.ts': SERVER.replaceAll('\n', '\r') });
    expect(mac.read('src/index.ts')).toBe(clean.replaceAll('\n', '\r'));
    const withOneCrlf = (text: string) => text.replace("'zod';\n", "'zod';\r\n");
    const mixed = await migrated({ ...sources, 'src/index.ts': withOneCrlf(SERVER) });
    expect(mixed.read('src/index.ts')).toBe(withOneCrlf(clean));
  });

  test('spaces and non-ASCII in paths and names', async () => {
    const rename = (text: string) => text.replaceAll('who', 'wér');
    const clean = await migrated(sources);
    const odd = await migrated({ 'package.json': MANIFEST, 'mein Ordner/сервер 1.ts': rename(SERVER) });
    expect(odd.read('mein Ordner/сервер 1.ts')).toBe(rename(clean.read('src/index.ts')));
  });
});
