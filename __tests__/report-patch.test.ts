import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { shop } from '../__testfixtures__/reports/migrations';
import { fileDiff } from '../lib/report/file-diff';
import { projectPatch } from '../lib/report/patch';

const change = (file, before, after) => ({ file, before, after, transforms: [] });

/** Applies the patch with git, checks every file, and returns the folder. */
function expectGitToApply(changes, mode = 0o644) {
  const root = mkdtempSync(join(tmpdir(), 'mcp-v2-patch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const { file, before } of changes.filter(({ before }) => before !== undefined)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), before, { mode });
  }
  const git = (args, input) => execFileSync('git', args, { cwd: root, input, stdio: 'pipe' });
  git(['init', '--quiet']);
  git(['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn'], projectPatch(changes, false));
  for (const { file, after } of changes) expect(readFileSync(join(root, file), 'utf8'), file).toBe(after);
  return root;
}

describe('git apply gives exactly the migrated text', () => {
  it.each([
    ['CRLF', 'a\r\nb\r\nc\r\n', 'a\r\nB\r\nc\r\n'],
    ['mixed line ends', 'a\r\nb\nc\rd\n', 'a\nb\r\nc\rD\n'],
    ['a BOM on a changed line', '\ufeffa\nb\n', '\ufeffA\nb\n'],
    ['a BOM on a context line', '\ufeffa\nb\n', '\ufeffa\nB\n'],
    ['no final newline', 'a\nb', 'A\nb'],
    ['a final newline gained', 'a\r\nb', 'a\r\nb\r\n'],
    ['lines that look like a patch', '-- a/x\n++ b/x\n', '@@ -1 +1 @@\n\\ No newline at end of file\n'],
    ['control characters', '\x1b[0m\n##[a]\n', '\x1b[1m\n##[a]\n'],
    ['a new file', undefined, 'a\r\nb'],
    ['a new empty file', undefined, ''],
    ['a file that was empty', '', 'a\n'],
    ['a file left empty', 'a\n', ''],
  ])('with %s', (_name, before, after) => {
    expectGitToApply([change('src/a.ts', before, after), change('z.ts', '1\n', '2\n')]);
  });

  it.each([
    'my app/a b.ts',
    'it\'s "x".ts',
    'größe/日本語 🎉.ts',
    'a\\b\tc\n.ts',
    'a/b/a.ts',
    'x b/y.ts',
    ' a .ts',
    '-x.ts',
  ])('at the path %j', file => {
    expectGitToApply([change(file, 'a\n', 'b\n'), change(`new/${file}`, undefined, 'c\n')]);
  });

  it('and keeps a file executable', () => {
    const root = expectGitToApply([change('cli.js', 'a\n', 'b\n')], 0o755);
    expect(statSync(join(root, 'cli.js')).mode & 0o100).toBe(0o100);
  });

  it('for generated texts', () => {
    const text = fc.string({
      unit: fc.constantFrom('a\n', 'b\n', 'a\r\n', '\n', ' ', '\r', 'é', '-'),
      maxLength: 40,
      size: 'max',
    });
    const pairs = fc.sample(fc.tuple(text, text), { numRuns: 300, seed: 1 });
    expectGitToApply(pairs.map(([before, after], index) => change(`${index}.ts`, before, after)));
  });

  it.each([
    ['context on both sides', '1\n2\n3\n4\n5\n', '6\n7\n8\n9\n'],
    ['no context or final newline', '', ''],
  ])('for 20,000 re-indented lines, with %s', (_name, head, tail) => {
    const lines = Array.from({ length: 20_000 }, (_, index) => `${'  '.repeat((index * index) % 7)}});`);
    const wrap = body => head + body.join('\r\n') + (tail && `\n${tail}`);
    const edit = change('big.ts', wrap(lines), wrap(lines.map(line => `  ${line}`)));
    expect(fileDiff(edit).hunks).toHaveLength(1);
    expectGitToApply([edit]);
  });
});

describe('a coloured patch', () => {
  it('is the same patch', () => {
    const colored = projectPatch(shop.changes, true);
    expect(colored).toContain('\x1b[32m+serveStdio(createServer);\x1b[39m');
    expect(colored).toContain('\x1b[1m+++ b/src/stdio.ts\x1b[22m');
    expect(stripVTControlCharacters(colored)).toBe(projectPatch(shop.changes, false));
  });

  it('spells out control characters in the code, but not tabs or line ends', () => {
    expect(projectPatch([change('a.ts', 'a\r\n', '\t\x1b[2J\r\n')], true)).toContain('+\t\\x1b[2J\x1b[39m\n');
  });
});
