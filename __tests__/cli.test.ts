import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { progressOn } from '../lib/cli/progress';
import { TRANSFORMS } from '../lib/features';
import { readTree } from './fixture-list';
import { commitAll, makeTree } from './project-tree';
import { ASKING_SERVER, BIN, PROJECT, SERVER, TYPES, runBin } from './small-server';
import { version } from '../package.json';

describe('a run', () => {
  test('says what changed, what is served and what to do next, and then has nothing left', () => {
    const root = makeTree(PROJECT);
    const { status, stdout } = runBin(root, '.');
    expect(status).toBe(0);
    expect(stdout).toMatch(/src\/index\.ts:\d+ +stdio +2025 and 2026-07-28/);
    expect(stdout).toContain('npm install');
    const migrated = readTree(root);
    expect(migrated['package.json']).not.toContain('@modelcontextprotocol/sdk');
    expect(runBin(root, '.').status).toBe(0);
    expect(readTree(root)).toEqual(migrated);
  });

  test('names each TODO by the line of its code', () => {
    const root = makeTree({ ...PROJECT, 'src/index.ts': ASKING_SERVER });
    const { status, stdout } = runBin(root, '.');
    const text = readTree(root)['src/index.ts'];
    const line = text.split('\n').findIndex(each => each.includes('server.listRoots()')) + 1;
    expect(status).toBe(0);
    expect(stdout).toContain(`src/index.ts:${line}`);
    expect(text).toContain(`client-request at src/index.ts:${line}.`);
  });

  test('takes one file, and keeps v1 declared for the others', () => {
    const root = makeTree({ ...PROJECT, 'src/types.ts': TYPES });
    runBin(root, 'src/index.ts');
    const tree = readTree(root);
    expect(tree['src/index.ts']).toContain('serveStdio(');
    expect(tree['src/types.ts']).toBe(TYPES);
    expect(tree['package.json']).toContain('"@modelcontextprotocol/sdk"');
  });

  test('honours --ignore, --only and --skip', () => {
    const root = makeTree({ ...PROJECT, 'src/types.ts': TYPES });
    runBin(
      root,
      '.',
      '--ignore',
      'src/types.ts',
      '--only',
      'imports,registration,serve-stdio',
      '--skip',
      'serve-stdio',
    );
    const tree = readTree(root);
    expect(tree['src/types.ts']).toBe(TYPES);
    expect(tree['src/index.ts']).toMatch(/registerTool\([^]*extra\.signal[^]*server\.connect\(/);
  });

  test('tells a project without MCP code so', () => {
    const { status, stdout } = runBin(makeTree({ 'package.json': {}, 'a.ts': 'export {};\n' }), '.');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/no MCP code/i)]);
  });
});

test('a dry run writes nothing, and its patch gives the tree of a real run', () => {
  const files = {
    ...PROJECT,
    'src/my types ü.ts': `\uFEFF${TYPES.trimEnd().replaceAll('\n', '\r\n')}`,
    'src/index.ts': `${SERVER.replace('const server', 'export const server')}server.sendToolListChanged();\n`,
    'src/late.ts': "import { server } from './index.js';\nserver.tool('late', async () => ({ content: [] }));\n",
  };
  const [patched, real] = [makeTree(files), makeTree(files)];
  commitAll(patched);
  const before = readTree(patched);
  const { status, stdout } = runBin(patched, '.', '--dry-run');
  expect([status, readTree(patched)]).toEqual([0, before]);
  execFileSync('git', ['apply'], { cwd: patched, input: stdout, stdio: 'pipe' });
  runBin(real, '.');
  expect(readTree(patched)).toEqual(readTree(real));
  expect(readTree(real)).toHaveProperty(['src/mcp-compat.ts']);
});

describe('bad input', () => {
  test.each([
    [[], 'Name a folder'],
    [['missing'], 'missing does not exist'],
    [['package.json'], 'not a folder'],
    [['.', '--fast'], "unknown option '--fast'"],
    [['.', '--only', 'imprts'], 'no transform "imprts"'],
    [['.', '--zod', 'five'], "'five' is invalid"],
    [['.', 'src'], 'too many arguments'],
    [['check'], "missing required argument 'path'"],
  ])('%j gives one line and exit 2', (args, cause) => {
    const root = makeTree(PROJECT);
    const { status, stdout, stderr } = runBin(root, ...args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  });

  test('uncommitted changes need --force, but a dry run does not', () => {
    const root = makeTree(PROJECT);
    commitAll(root);
    fs.appendFileSync(`${root}/src/index.ts`, '// more\n');
    expect(runBin(root, '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect(runBin(root, '.', '--dry-run').status).toBe(0);
    expect(runBin(root, '.', '--force').status).toBe(0);
  });

  test('a file that does not parse is named and left, the rest is migrated, and v1 stays declared', () => {
    const broken = `${TYPES}const = 1;\n`;
    const root = makeTree({ ...PROJECT, 'src/broken.ts': broken });
    const { status, stdout, stderr } = runBin(root, '.');
    const tree = readTree(root);
    expect([status, stderr, tree['src/broken.ts']]).toEqual([1, '', broken]);
    expect(stdout).toContain('src/broken.ts:4');
    expect(tree['src/index.ts']).toContain('serveStdio(');
    expect(tree['package.json']).toContain('"@modelcontextprotocol/sdk"');
  });
});

describe('what needs no project', () => {
  test.each([
    ['--help', '--dry-run'],
    ['--version', version],
  ])('%s loads no parser', (flag, text) => {
    const root = makeTree({
      'loaded.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
    });
    const { status, stdout, stderr } = spawnSync(process.execPath, ['-r', `${root}/loaded.cjs`, BIN, flag], {
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([0, expect.stringContaining(text)]);
    const loaded = stderr.trim().split(',');
    expect(loaded).toContain(BIN);
    expect(loaded.filter(file => /node_modules|run\.js$/.test(file))).toEqual([]);
    expect(fs.readFileSync(BIN, 'utf8')).not.toContain('ArrowFunctionExpression');
  });

  test('--list has each file of transforms/', () => {
    const listed = runBin('.', '--list').stdout.trimEnd().split('\n');
    const files = fs.readdirSync(path.join(__dirname, '../transforms'));
    expect(listed.map(line => `${line.split(' ')[0]}.ts`).sort()).toEqual(files.sort());
    expect(listed).toHaveLength(TRANSFORMS.length);
  });
});

test.each(['dist/transforms/registration.js', 'transforms/registration.ts'])('jscodeshift -t %s', transform => {
  const source = SERVER.replaceAll('\n', '\r\n');
  const root = makeTree({ 'index.ts': source });
  const args = ['jscodeshift', '--run-in-band', '--fail-on-error', '-t', transform, `${root}/index.ts`];
  execFileSync('npx', args, { cwd: path.join(__dirname, '..'), stdio: 'pipe' });
  expect(readTree(root)['index.ts']).toBe(
    source.replace("tool('greet', { who: z.string() }", "registerTool('greet', { inputSchema: { who: z.string() } }"),
  );
});

test('progress shows on a terminal, and only after a second', () => {
  const now = vi.spyOn(performance, 'now');
  onTestFinished(() => now.mockRestore());
  const shownAt = (time: number, isTTY: boolean) => {
    const stream = Object.assign(new PassThrough(), { isTTY });
    now.mockReturnValue(time);
    progressOn(stream as never).show('Parsing');
    return String(stream.read() ?? '');
  };
  expect([shownAt(500, true), shownAt(1500, false)]).toEqual(['', '']);
  expect(shownAt(1500, true)).toContain('Parsing');
});
