// TODOs in a project whose linter limits the length of comments.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { maxLenIn } from '../lib/manifest/max-len';
import { makeTree } from './project-tree';
import { ASKING_SERVER, MANIFEST } from './small-server';

const SETTINGS = { '.eslintrc.json': { rules: { 'max-len': ['error', 60] } } };
const ASKS = '    await server.server.listRoots();\n';

function projectWith(source: string, more: Record<string, object> = {}) {
  const root = makeTree({ 'package.json': MANIFEST, 'index.js': source, ...more });
  const read = (): string => fs.readFileSync(`${root}/index.js`, 'utf8');
  return {
    read,
    comments: () =>
      read()
        .split('\n')
        .filter(line => /^\s*\/\//.test(line)),
    edit: (from: string | RegExp, to: string) => fs.writeFileSync(`${root}/index.js`, read().replace(from, to)),
    limit: () => fs.writeFileSync(`${root}/.eslintrc.json`, JSON.stringify(SETTINGS['.eslintrc.json'])),
    run: () => migrate({ path: root }),
  };
}

const tooLong = (lines: string[]): string[] => lines.filter(line => line.length > 60);

test('they fit, name the right lines, and are the same after a second run', async () => {
  const project = projectWith(ASKING_SERVER.replace(ASKS, `${ASKS}    console.error();\n`.repeat(5)), SETTINGS);
  const { findings } = await project.run();
  expect(tooLong(project.comments())).toEqual([]);
  const asking = project
    .read()
    .split('\n')
    .flatMap((line, i) => (line === ASKS.trimEnd() ? [i + 1] : []));
  expect(findings.filter(({ rule }) => rule === 'client-request').map(({ line }) => line)).toEqual(asking);
  for (const line of asking) expect(project.read()).toContain(`index.js:${line}`);
  expect((await project.run()).changes).toEqual([]);
});

test("they go whole with their cause, and a person's comments around them stay", async () => {
  const project = projectWith(ASKING_SERVER, SETTINGS);
  await project.run();
  project.edit('    // TODO(mcp-v2/client-request)', '    // | above\n$&');
  project.edit(ASKS, '    // | below\n    console.error();\n');
  await project.run();
  expect(project.comments()).toEqual(['    // | above', '    // | below']);
});

test('those of an earlier run are wrapped once there is a limit, and not before', async () => {
  const [stored, fresh] = [projectWith(ASKING_SERVER), projectWith(ASKING_SERVER, SETTINGS)];
  await stored.run();
  expect(stored.comments()).toHaveLength(4);
  stored.limit();
  await Promise.all([stored.run(), fresh.run()]);
  const withoutLines = (lines: string[]): string => lines.join('\n').replace(/:\d+/g, '');
  expect(withoutLines(stored.comments())).toBe(withoutLines(fresh.comments()));
});

test('one that stays until it is deleted is wrapped too, and still reported in full', async () => {
  const source = `import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z } from 'zod';
const client = new Client({ name: 'a', version: '1' });
await client.listTools();
await client.callTool({ name: 'a' }, z.looseObject({}));
`;
  const [plain, limited] = [projectWith(source), projectWith(source, SETTINGS)];
  const todosOf = async ({ run }: typeof plain) => (await run()).findings.filter(({ level }) => level === 'todo');
  const [[whole], [wrapped]] = [await todosOf(plain), await todosOf(limited)];
  expect(wrapped).toMatchObject({ rule: 'stricter-client', obstacle: whole!.obstacle, next: whole!.next });
  expect(limited.read().split('\n')[wrapped!.line - 1]).toContain('client.callTool');
  expect(tooLong(limited.comments())).toEqual([]);
  expect((await limited.run()).changes).toEqual([]);
});

test.each([
  ["'max-len': 'error',", 80],
  ['"max-len": [2, 100, 2, { "ignoreUrls": true }] }', 100],
  ["'@stylistic/max-len': ['warn', { code: 120, comments: 90 }],", 90],
  ['rules:\n  max-len:\n    - error\n    - code: 110\n', 110],
  ["extends: ['airbnb-base'],", 100],
  ["extends: ['airbnb-base', 'prettier'],", undefined],
  ["extends: ['google'], rules: { 'max-len': 'off' }", undefined],
  ["'max-len': ['error', { code: 100, ignorePattern: '^[a-z]+', ignoreComments: true }],", undefined],
  ["rules: { semi: 'error' }", undefined],
])('%j limits comments to %s', (settings, width) => {
  expect(maxLenIn(settings)?.comments?.width).toBe(width);
});
