import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { helperFile } from './helper-project';
import { makeTree } from './project-tree';

const HELPER = helperFile(['connectEitherEra', 'needsNewServer'], 'mcp-compat.js');

async function notesFor(helper: string) {
  const path = makeTree({
    'package.json': { name: 'app', type: 'module', dependencies: { '@modelcontextprotocol/server': '^2.0.0' } },
    'mcp-compat.js': helper,
    'main.js': `import { McpServer } from '@modelcontextprotocol/server';
import { connectEitherEra } from './mcp-compat.js';
export const start = transport => connectEitherEra(new McpServer({ name: 'app', version: '1' }), transport);
`,
  });
  const { findings } = await migrate({ path, dryRun: true });
  return findings.filter(({ rule }) => rule === 'edited-helper');
}

test('an edited export of the helper file gets a note', async () => {
  const edited = HELPER.replace('else await server.connect(transport)', 'else await server.connect(transport, {})');
  const line = edited.split('\n').findIndex(text => text.includes('function connectEitherEra')) + 1;
  expect(await notesFor(edited)).toMatchObject([
    { level: 'note', file: 'mcp-compat.js', line, obstacle: expect.stringMatching(/^connectEitherEra,/) as string },
  ]);
});

test('code of the user beside untouched exports gets none', async () => {
  expect(await notesFor(`${HELPER}\nexport const mine = 1;\n`)).toEqual([]);
});
