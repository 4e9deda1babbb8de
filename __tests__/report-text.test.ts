import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { finding, migration, shop } from '../__testfixtures__/reports/migrations';
import { hasOpenWork } from '../lib/report/open-work';
import { entryPointsOnDisk } from '../lib/report/places';
import { render } from '../lib/report/render';

const print = (result, mode, color = {}) =>
  render(result, { mode, format: 'text', color: { stdout: false, stderr: false, ...color }, version: '1.2.3' });

describe('the text report', () => {
  it.each(['run', 'check'])('of a %s goes to stdout', async mode => {
    const { stdout, stderr } = await print(shop, mode);
    await expect(stdout).toMatchFileSnapshot(`../__testfixtures__/reports/${mode}.txt`);
    expect(stderr).toBe('');
  });

  it('of a dry run leaves stdout to the patch', async () => {
    const { stdout, stderr } = await print(shop, 'dry-run');
    await expect(stdout).toMatchFileSnapshot('../__testfixtures__/reports/dry-run.patch');
    await expect(stderr).toMatchFileSnapshot('../__testfixtures__/reports/dry-run.txt');
  });

  it('colours each stream only when asked', async () => {
    const plain = await print(shop, 'dry-run');
    const { stdout, stderr } = await print(shop, 'dry-run', { stderr: true });
    expect(stdout).toBe(plain.stdout);
    expect(stderr).not.toBe(plain.stderr);
    expect(stripVTControlCharacters(stderr)).toBe(plain.stderr);
  });

  it('says so when there is no MCP code', async () => {
    const told = 'No MCP code found: nothing here uses the MCP SDK.\n';
    expect(await print(migration({ commands: ['npm install'] }), 'run')).toEqual({ stdout: told, stderr: '' });
    expect(await print(migration(), 'dry-run')).toEqual({ stdout: '', stderr: told });
    expect((await print(migration({ skipped: shop.skipped }), 'check')).stdout).not.toContain('No MCP code');
  });

  it.each([
    ['run', { changes: shop.changes }, 'Migrated: 3 files changed.'],
    ['check', { changes: shop.changes }, 'Work remains: 3 files to change.'],
    ['run', { findings: [finding()] }, 'Partly migrated: 1 TODO for a person.'],
    ['check', { findings: [finding({ waived: true })] }, 'Nothing left to do.'],
  ])('gives the verdict of a %s', async (mode, fields, verdict) => {
    expect((await print(migration(fields), mode)).stdout.split('\n')).toContain(verdict);
  });

  it.each(['run', 'check'])('of a %s keeps paths and messages from driving a terminal or a CI log', async mode => {
    const odd = '::debug::a\x1b[2J\x9b\r\n::debug::\u202e##[debug]b';
    const entryPoints = [{ file: odd, line: 1, transport: 'stdio', era: '2025' }];
    const state = { sdk: 'v1', sessionState: false, entryPoints };
    const result = migration({
      changes: [{ file: odd, after: '', transforms: [] }],
      findings: [{}, { level: 'note' }, { waived: true }].map(kind => finding({ file: odd, obstacle: odd, ...kind })),
      failures: [{ file: odd, reason: odd }],
      packages: [{ directory: odd, name: odd, before: state, after: state }],
      commands: [odd],
    });
    const { stdout } = await print(result, mode);
    expect(stdout).toContain('a\\x1b[2J\\x9b\\x0d\\x0a');
    expect(stdout).not.toMatch(/[^\n -~]|^\s*::|##\[/m);
  });
});

describe('the era that a run would give an entry point', () => {
  const state = eras => ({
    entryPoints: eras.map((era, index) => ({ file: 'a.ts', line: index + 1, transport: 'http', era })),
  });
  it.each([
    [
      ['2025', '2025'],
      ['2025', 'both'],
      [undefined, 'both'],
    ],
    [['2025', '2025'], ['both'], ['both', 'both']],
    [['2025'], ['2025', 'both'], [undefined]],
  ])('from %j to %j is %j', (before, after, expected) => {
    const entries = entryPointsOnDisk({ before: state(before), after: state(after) }, 'check');
    expect(entries.map(entry => entry.eraAfterRun)).toEqual(expected);
  });
});

describe('open work', () => {
  it.each([
    ['a change', { changes: shop.changes }, true],
    ['a failure', { failures: shop.failures }, true],
    ['a TODO', { findings: [finding()] }, true],
    ['a waived TODO', { findings: [finding({ waived: true })] }, false],
    ['a note', { findings: [finding({ level: 'note' })] }, false],
    ['a skip', { skipped: shop.skipped }, false],
  ])('with only %s', (_name, fields, expected) => {
    expect(hasOpenWork(migration(fields))).toBe(expected);
  });
});
