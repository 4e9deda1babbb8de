import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { uncommittedUnder } from '../lib/project/git';
import { MAX_SOURCE_BYTES, readSource } from '../lib/project/read-source';
import { writeChanges } from '../lib/project/write';
import { commitAll, makeTree } from './project-tree';

const contents = (root: string) =>
  Object.fromEntries(fs.readdirSync(root).map(name => [name, fs.readFileSync(`${root}/${name}`, 'utf8')]));

afterEach(() => vi.restoreAllMocks());

describe('readSource', () => {
  test('keeps a BOM and a real U+FFFD', () => {
    const text = '\uFEFF// \uFFFD\r\n';
    expect(readSource(`${makeTree({ 'a.ts': text })}/a.ts`)).toEqual({ text });
  });

  test.each([
    ['Latin-1', Buffer.from('needle // é', 'latin1'), 'It is not UTF-8.'],
    ['UTF-16', Buffer.from('\uFEFFneedle', 'utf16le'), 'It is not UTF-8.'],
    ['a huge file', Buffer.from('needle'.padEnd(MAX_SOURCE_BYTES + 1)), 'It is over the limit of 5 MB.'],
  ])('refuses %s, which can still be searched', (_name, bytes, problem) => {
    const source = readSource(`${makeTree({ 'a.ts': bytes })}/a.ts`);
    expect([source.problem, source.text.includes('needle')]).toEqual([problem, true]);
  });

  test('names why a file cannot be read', () => {
    expect(readSource(`${makeTree({})}/a.ts`).problem).toBe('It cannot be read: no such file or directory.');
  });
});

describe('uncommittedUnder', () => {
  test('lists changed and untracked files under the path, but not node_modules', () => {
    const root = makeTree({ '[app]/a.ts': '', '[app]/clean.ts': '', 'b.ts': '' });
    commitAll(root);
    fs.mkdirSync(`${root}/[app]/new/node_modules`, { recursive: true });
    for (const name of ['[app]/a.ts', '[app]/new/é b.ts', '[app]/new/node_modules/x.js', 'b.ts']) {
      fs.writeFileSync(`${root}/${name}`, 'changed');
    }
    expect(uncommittedUnder(`${root}/[app]`)).toEqual([`${root}/[app]/a.ts`, `${root}/[app]/new/é b.ts`]);
    expect(uncommittedUnder(`${root}/[app]/clean.ts`)).toEqual([]);
  });

  test('is empty outside git', () => {
    expect(uncommittedUnder(makeTree({ 'a.ts': '' }))).toEqual([]);
  });
});

describe('writeChanges', () => {
  const files = { 'package.json': 'old', 'a.ts': 'old', 'b.ts': 'old' };
  const changesIn = (root: string) => [
    ...Object.keys(files).map(name => ({ file: `${root}/${name}`, before: 'old', after: 'new' })),
    { file: `${root}/helper.ts`, after: 'new' },
  ];
  const allNew = { 'package.json': 'new', 'a.ts': 'new', 'b.ts': 'new', 'helper.ts': 'new' };

  test('writes new files first and manifests last, and keeps the mode', async () => {
    const root = makeTree(files);
    fs.chmodSync(`${root}/a.ts`, 0o775);
    const rename = vi.spyOn(fs, 'rename');
    expect(await writeChanges(changesIn(root))).toEqual([]);
    const [first, ...rest] = rename.mock.calls.map(([, to]) => path.basename(String(to)));
    expect([first, rest.pop(), rest.sort()]).toEqual(['helper.ts', 'package.json', ['a.ts', 'b.ts']]);
    expect(contents(root)).toEqual(allNew);
    expect(fs.statSync(`${root}/a.ts`).mode & 0o777).toBe(0o775);
  });

  test.each([
    ['b.ts', 'It is read-only.', (file: string) => fs.chmodSync(file, 0o444)],
    ['b.ts', 'It changed during the run.', (file: string) => fs.writeFileSync(file, 'mine')],
    ['b.ts', 'It was deleted during the run.', (file: string) => fs.rmSync(file)],
    ['helper.ts', 'It already exists.', (file: string) => fs.writeFileSync(file, 'mine')],
  ])('writes nothing when %s fails its check: %s', async (name, reason, disturb) => {
    const root = makeTree(files);
    disturb(`${root}/${name}`);
    const before = contents(root);
    expect(await writeChanges(changesIn(root))).toEqual([{ file: `${root}/${name}`, reason }]);
    expect(contents(root)).toEqual(before);
  });

  /** Runs writeChanges in a process of its own, where it can be interrupted or given a limit. */
  function writeInChild(changes: object[], { prelude = '', limit = '' }) {
    const built = JSON.stringify(path.join(__dirname, '../dist/lib/project/write.js'));
    const main = `${prelude}; require(${built}).writeChanges(${JSON.stringify(changes)}).then(r => console.log(JSON.stringify(r)))`;
    const cwd = makeTree({ 'main.js': main });
    return spawnSync('sh', ['-c', `${limit}\nexec "$0" main.js`, process.execPath], { cwd, encoding: 'utf8' });
  }

  test('puts everything back when a write is cut short', () => {
    const root = makeTree(files);
    const changes = changesIn(root).map(change =>
      change.file.endsWith('/b.ts') ? { ...change, after: 'x'.repeat(9000) } : change,
    );
    const { stdout } = writeInChild(changes, { limit: 'ulimit -f 2' });
    expect(JSON.parse(stdout)).toEqual([{ file: `${root}/b.ts`, reason: 'It cannot be written: file too large.' }]);
    expect(contents(root)).toEqual(files);
  });

  test('puts back earlier batches too, and has few files open at a time', () => {
    const many = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`${i}.ts`, 'old']));
    const root = makeTree(many);
    const changes = Object.keys(many).map(name => ({
      file: `${root}/${name}`,
      before: 'old',
      after: name === '290.ts' ? 'x'.repeat(9000) : 'new',
    }));
    const { stdout } = writeInChild(changes, { limit: 'ulimit -f 2; ulimit -n 128' });
    expect(JSON.parse(stdout)).toEqual([{ file: `${root}/290.ts`, reason: 'It cannot be written: file too large.' }]);
    expect(contents(root)).toEqual(many);
  });

  test('finishes the set before it gives way to Ctrl-C', () => {
    const root = makeTree(files);
    const prelude = "require('fs').fsync = (_, done) => process.kill(process.pid, 'SIGINT') && setTimeout(done, 20)";
    expect(writeInChild(changesIn(root), { prelude }).signal).toBe('SIGINT');
    expect(contents(root)).toEqual(allNew);
  });
});
