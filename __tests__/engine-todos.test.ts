// Which TODOs a run writes, keeps and removes, whatever transforms are chosen.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { migrate, type MigrateOptions } from '../lib/index';
import { standalone } from '../lib/pipeline/standalone';
import { defineFinder } from '../lib/transform/finder';
import registration from '../transforms/registration';
import { makeTree } from './project-tree';
import { MANIFEST, SERVER } from './small-server';

const DETACHED = 'export const add = server.tool;\n';
const WITH_OBSTACLE = SERVER.replace('await server.connect', `${DETACHED}$&`);

function projectWith(text: string) {
  const root = makeTree({ 'package.json': MANIFEST, 'index.ts': text });
  const read = (): string => fs.readFileSync(`${root}/index.ts`, 'utf8');
  return {
    read,
    edit: (from: string, to: string) => fs.writeFileSync(`${root}/index.ts`, read().replace(from, to)),
    run: (options: Omit<MigrateOptions, 'path'>) => migrate({ ...options, path: root }),
  };
}

describe.each([{ only: ['input-schema'] }, { skip: ['registration'] }])('with %j', choice => {
  async function marked() {
    const project = projectWith(WITH_OBSTACLE);
    await project.run({ only: ['registration'] });
    expect(project.read()).toMatch(/TODO\(mcp-v2\/registration\).*\n.*\nexport const add/);
    return project;
  }

  test('a TODO of a transform that is left out goes with its cause', async () => {
    const project = await marked();
    project.edit(DETACHED, '');
    await project.run(choice);
    expect(project.read()).not.toContain('TODO(');
  });

  test('it stays while its cause does', async () => {
    const project = await marked();
    await project.run(choice);
    expect(project.read().match(/TODO\(mcp-v2\/registration\).*\n.*\n.*/g)).toEqual([
      expect.stringContaining('export const add'),
    ]);
    expect((await project.run(choice)).changes).toEqual([]);
  });

  test('it returns to its code when something has come between', async () => {
    const project = await marked();
    project.edit(DETACHED, `console.error('ready');\n${DETACHED}`);
    await project.run(choice);
    expect(project.read()).toMatch(/'ready'\);\n\/\/ TODO\(mcp-v2\/registration\).*\n.*\nexport const add/);
    expect(project.read().match(/TODO\(mcp-v2\/registration/g)).toHaveLength(1);
  });

  test('a transform that is left out adds none', async () => {
    const project = projectWith(WITH_OBSTACLE);
    await project.run(choice);
    expect(project.read()).not.toContain('TODO(mcp-v2/registration');
  });
});

test('a rule with a finder needs only its place in the list', async () => {
  const rule = defineFinder({
    id: 'debugger',
    level: 'todo',
    summary: 'A debugger statement.',
    step: 'Delete it.',
    cases: { first: { when: 'It is the first.', step: 'Delete it first.' } },
    find: ({ files }) =>
      files
        .flatMap(file => file.find('DebuggerStatement'))
        .map(node => ({ node, obstacle: 'It stops.', cause: 'first' })),
  });
  const transform = standalone({ id: 'example', purpose: 'An example', rules: [rule], passes: [] });
  expect(await transform({ path: `${makeTree({})}/a.ts`, source: 'debugger;\n' })).toBe(
    '// TODO(mcp-v2/debugger): It stops.\n// Delete it first.\ndebugger;\n',
  );
});

describe.each(['const a: = ;\n', '// caf\uFFFD\n'])('under jscodeshift, the unreadable %j', source => {
  test('is left alone in a file without MCP code', async () => {
    expect(await registration({ path: `${makeTree({})}/a.ts`, source })).toBe(source);
  });

  test('is an error in a file with it', async () => {
    await expect(registration({ path: `${makeTree({})}/a.ts`, source: SERVER + source })).rejects.toThrow(
      /does not parse|not UTF-8/,
    );
  });
});
