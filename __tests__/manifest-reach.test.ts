import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';

const dependencies = { '@modelcontextprotocol/sdk': '^1.32.0' };
const WAITS = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'a', version: '1.0.0' });
server.registerTool('a', {}, async () => (await fetch('http://127.0.0.1/')).json());
await server.connect(new StdioServerTransport());
`;
const CLIENT = "export { Client } from '@modelcontextprotocol/sdk/client/index.js';\n";

async function manifestAfter(files: Parameters<typeof makeTree>[0]) {
  const { changes } = await migrate({ path: makeTree(files), dryRun: true });
  return JSON.parse(changes.find(({ file }) => file === 'package.json')!.after);
}

test.for([
  ['index.ts', undefined, { '@types/node': '^20.0.0' }],
  ['index.ts', { '@types/node': '^22.0.0' }, { '@types/node': '^22.0.0' }],
  ['index.js', undefined, undefined],
] as const)(
  "%s with %o gets Node's types only if its new imports need them",
  async ([name, devDependencies, after]) => {
    const manifest = await manifestAfter({
      'package.json': { type: 'module', dependencies, devDependencies },
      [name]: WAITS,
    });
    expect(manifest.devDependencies).toEqual(after);
  },
);

test('what only the helpers of tests import is a development dependency', async () => {
  const files = { 'package.json': { type: 'module', dependencies }, 'index.js': WAITS, 'test-utils/client.js': CLIENT };
  expect(Object.keys((await manifestAfter(files)).devDependencies)).toEqual(['@modelcontextprotocol/client']);
});

test.for([
  ['packages/a', ''],
  ['examples/a', '/examples/a'],
])('%s belongs to the workspace above it only if that lists it', async ([folder, top]) => {
  const root = makeTree({
    'package.json': { workspaces: ['packages/*'] },
    [`${folder}/package.json`]: { type: 'module', dependencies },
    [`${folder}/index.js`]: WAITS,
  });
  expect((await migrate({ path: `${root}/${folder}`, dryRun: true })).root).toBe(root + top);
});
