import { describe, expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { readSources } from '../lib/pipeline/sources';
import { projectTopOf } from '../lib/pipeline/project-top';
import { findFiles } from '../lib/project/find-files';
import { makeTree } from './project-tree';
import { MANIFEST } from './small-server';

type Files = Parameters<typeof makeTree>[0];

const SDK = "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\n";
const DEPTH = 8;

async function read(files: Files) {
  const root = makeTree(files);
  const sources = readSources(await findFiles(root, [], projectTopOf));
  const short = (path: string) => path.slice(root.length + 1);
  return {
    parsed: sources.files.map(({ path }) => short(path)),
    failures: sources.failures.map(({ file }) => short(file)),
    tests: sources.tree.sources.filter(sources.isTest).map(short),
    resolve(specifier: string, from = 'src/index.ts') {
      const target = sources.resolve(`${root}/${from}`, specifier);
      return target && ('path' in target ? short(target.path) : 'library');
    },
  };
}

/** `src/0.ts` passes its argument on through each file to `last`. */
const chainTo = (last: string): Files =>
  Object.fromEntries(
    Array.from({ length: DEPTH + 1 }, (_, i) => [
      `src/${i}.ts`,
      i < DEPTH ? `import { pass as next } from './${i + 1}.js';\nexport const pass = it => next(it);\n` : last,
    ]),
  );

describe('however far from the server', () => {
  const server = `${SDK}import { pass } from './0.js';\nconst server = new McpServer(info);\n`;

  async function migratedEnd(index: string, files: Files) {
    const root = makeTree({ 'package.json': MANIFEST, 'src/index.ts': index, ...files });
    const { changes } = await migrate({ path: root, dryRun: true });
    return changes.find(({ file }) => file === `src/${DEPTH}.ts`)?.after;
  }

  test('a registration is migrated', async () => {
    const files = chainTo("export const pass = it => it.tool('a', run);\n");
    expect(await migratedEnd(`${server}pass(server);\n`, files)).toContain("it.registerTool('a', {}, run)");
  });

  test('a use of the context is migrated', async () => {
    const files = chainTo('export const pass = it => it.signal.aborted;\n');
    const index = `${server}server.tool('a', extra => pass(extra));\n`;
    expect(await migratedEnd(index, files)).toContain('.mcpReq.signal.aborted');
  });

  test('a file that imports the server is read', async () => {
    const files = chainTo(`${SDK}export const pass = () => new McpServer(info);\n`);
    expect((await read(files)).parsed).toContain('src/0.ts');
  });

  test.each([
    ['a request to the client', '', 'it.server.listRoots()', true],
    ['all that a route with sessions runs', 'new Transport({ sessionIdGenerator: newId });', 'it + 1', true],
    ['no ordinary code', 'new Transport({ sessionIdGenerator: undefined });', 'it + 1', false],
  ])('%s is read', async (_name, serving, body, isRead) => {
    const { parsed } = await read({
      'src/index.ts': server + serving,
      ...chainTo(`export const pass = it => ${body};`),
    });
    expect(parsed.length).toBe(isRead ? DEPTH + 2 : 3);
  });

  test('a workspace sibling is read, also with a trailing comma in its manifest', async () => {
    const { parsed } = await read({
      'package.json': { workspaces: ['*'] },
      'app/package.json': MANIFEST,
      'app/index.ts': `${SDK}import 'tools';`,
      'tools/package.json': '{ "name": "tools", "main": "dist/all.js", }',
      'tools/src/all.ts': "import './0.js';",
      ...Object.fromEntries(Object.entries(chainTo('it.elicitInput(form);')).map(([n, text]) => [`tools/${n}`, text])),
    });
    expect(parsed).toEqual(expect.arrayContaining(['tools/src/all.ts', 'tools/src/4.ts', `tools/src/${DEPTH}.ts`]));
  });
});

test('a file with nothing to migrate that cannot be parsed is left out, and fails nothing', async () => {
  const { parsed, failures } = await read({
    'index.ts': `${SDK}import './broken.js';\nimport './latin.js';\nimport './bundle.js';\nimport './tools.js';`,
    'broken.ts': 'const = ;',
    'latin.ts': Buffer.from('// café', 'latin1'),
    'bundle.js': `require('zod');\n${'signal.prompt;'.repeat(40_000)}`,
    'tools.ts': "it.tool('a', = );",
  });
  expect([parsed, failures]).toEqual([['index.ts'], ['tools.ts']]);
});

describe('an alias', () => {
  const files = { 'package.json': MANIFEST, 'src/index.ts': '', 'src/tools/cart.ts': '' };
  const paths = { '@tools/*': ['./src/tools/*'] };

  test.each<[string, Files]>([
    ['beside an `extends` that is not installed', { 'tsconfig.json': { extends: 'a', compilerOptions: { paths } } }],
    [
      'in a base config whose own `extends` is not installed',
      {
        'tsconfig.json': { extends: ['a', './config/base'] },
        'config/base.json': { extends: 'b', compilerOptions: { baseUrl: '..', paths } },
      },
    ],
    [
      'in the referenced config that lists the file',
      {
        'tsconfig.json': { files: [], references: [{ path: './tsconfig.web.json' }, { path: './tsconfig.node.json' }] },
        'tsconfig.web.json': { include: ['web'], compilerOptions: { paths: { '@tools/*': ['./web/*'] } } },
        'tsconfig.node.json': { include: ['src'], references: [{ path: '.' }], compilerOptions: { paths } },
        'web/cart.ts': '',
      },
    ],
  ])('is followed %s', async (_name, configs) => {
    expect((await read({ ...files, ...configs })).resolve('@tools/cart')).toBe('src/tools/cart.ts');
  });

  test.each<[string, Files]>([
    ['configs extend each other', { 'tsconfig.json': { extends: './a.json' }, 'a.json': { extends: './tsconfig' } }],
    [
      'only a referenced package defines it',
      {
        'tsconfig.json': { references: [{ path: './other' }] },
        'other/tsconfig.json': { compilerOptions: { paths } },
        'other/src/tools/cart.ts': '',
      },
    ],
  ])('is unresolved when %s', async (_name, configs) => {
    expect((await read({ ...files, ...configs })).resolve('@tools/cart')).toBeUndefined();
  });
});

test('a bare import is a library only if something supplies it', async () => {
  const dependencies = { pg: '^8', '@types/aws-lambda': '^8', near: 'file:./near', built: 'file:./built' };
  const { resolve } = await read({
    'package.json': { dependencies },
    'near/package.json': { name: 'near' },
    'near/index.ts': '',
    'types.d.ts': "declare module 'typed/part';",
    'node_modules/hoisted/package.json': { name: 'hoisted', version: '1.0.0' },
    'built/package.json': { name: 'built', main: 'generated.js' },
  });
  const libraries = ['pg/lib', 'aws-lambda', 'fs/promises', 'node:sqlite', 'express', 'zod/v4', 'npm:ky', 'bun:sqlite'];
  libraries.push('typed/part', 'hoisted');
  expect(libraries.filter(name => resolve(name) !== 'library')).toEqual([]);
  expect(['utils/cart', '@app/cart', '@/cart', 'built', './generated.js'].filter(name => resolve(name))).toEqual([]);
  expect(resolve('near')).toBe('near/index.ts');
  expect((await read({ 'src/index.ts': '' })).resolve('pg')).toBe('library');
});

test('code that is generated later is unresolved, although its types are there', async () => {
  const { resolve } = await read({
    'src/generated.d.ts': 'export declare const cart: Cart;',
    'src/types.d.ts': 'export interface Cart {}',
  });
  expect([resolve('./generated.js'), resolve('./types.js')]).toEqual([undefined, 'src/types.d.ts']);
});

test('a file is a test only if no entry point reaches it', async () => {
  const { tests } = await read({
    'package.json': { bin: 'dist/speed-test.js', scripts: { start: 'tsx e2e/server.ts', test: 'tsx test/a.ts' } },
    'src/index.ts': "import './run-test.js';",
    'src/run-test.ts': "import './test/steps.js';",
    'src/test/steps.ts': '',
    'src/speed-test.ts': '',
    'e2e/server.ts': '',
    'test/a.ts': "import '../src/index.js';",
    'test/setup.ts': '',
    'vitest.config.ts': "import './test/setup.js';",
    'src/harness.ts': "import 'vitest';\nimport '../test/a.js';",
  });
  expect(tests).toEqual(['test/a.ts', 'test/setup.ts']);
});
