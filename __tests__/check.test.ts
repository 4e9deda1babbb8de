import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTree } from './fixture-list';
import { makeTree } from './project-tree';
import { ASKING_SERVER, PROJECT, SERVER, runBin } from './small-server';

const ASKING = { ...PROJECT, 'src/index.ts': ASKING_SERVER };

describe('check', () => {
  test('writes nothing, and is red until the project is migrated', () => {
    const root = makeTree(PROJECT);
    const before = readTree(root);
    const { status, stdout } = runBin(root, 'check', '.');
    expect([status, readTree(root)]).toEqual([1, before]);
    expect(stdout).toMatch(/greeter[^]*src\/index\.ts:12 +stdio +2025 only/);
    runBin(root, '.');
    expect(runBin(root, 'check', '.').status).toBe(0);
  });

  test('is red while a TODO is open, and green once it is waived and the run has finished the job', () => {
    const root = makeTree(ASKING);
    runBin(root, '.');
    expect(runBin(root, 'check', '.').status).toBe(1);
    const file = `${root}/src/index.ts`;
    const waiver = 'listRoots(); // mcp-v2-ignore(client-request): only old clients have roots';
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('listRoots();', waiver));
    runBin(root, '.');
    expect(fs.readFileSync(file, 'utf8')).not.toContain('TODO');
    expect(runBin(root, 'check', '.').status).toBe(0);
  });

  test('notes stdout and deprecated features, and stays green for them', () => {
    const source = SERVER.replace(
      'extra.signal.throwIfAborted();',
      "console.log('hi');\n  await server.sendLoggingMessage({ level: 'info', data: who });",
    );
    const root = makeTree({ ...PROJECT, 'src/index.ts': source });
    runBin(root, '.');
    const { status, stdout } = runBin(root, 'check', '.', '--format', 'json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout).findings.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(['stdout', 'deprecated']),
    );
  });
});

describe.each([
  ['a run', ['.'], 0],
  ['a dry run', ['.', '--dry-run'], 0],
  ['check', ['check', '.'], 1],
])('the reports of %s', (_name, args, exitStatus) => {
  /** The report, and the line on disk that the finding has to point at. */
  function report(format: string) {
    const root = makeTree(ASKING);
    const { status, stdout, stderr } = runBin(root, ...args, '--format', format);
    expect([status, stderr]).toEqual([exitStatus, '']);
    const lines = readTree(root)['src/index.ts'].split('\n');
    return { stdout, line: lines.findIndex(text => text.includes('server.listRoots()')) + 1 };
  }

  test('json', () => {
    const { stdout, line } = report('json');
    const { findings, changes } = JSON.parse(stdout);
    expect(findings).toContainEqual(expect.objectContaining({ rule: 'client-request', file: 'src/index.ts', line }));
    expect(changes.map(({ file }) => file)).toEqual(['package.json', 'src/index.ts']);
  });

  test('sarif', () => {
    const { stdout, line } = report('sarif');
    const result = JSON.parse(stdout).runs[0].results.find(({ ruleId }) => ruleId.endsWith('client-request'));
    expect(result.locations[0].physicalLocation.region.startLine).toBe(line);
  });

  test('markdown', () => {
    const { stdout, line } = report('markdown');
    expect(stdout).toMatch(new RegExp(`- \\[ \\] .*src/index\\.ts:${line}[^]*<details>`));
  });
});
