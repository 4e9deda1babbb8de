import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { hasOpenWork, isOpenTodo } from '../lib/report/open-work';
import { makeTree } from './project-tree';

const V1 = '@modelcontextprotocol/sdk';
const SERVER = '@modelcontextprotocol/server';
const BASE = { name: 'app', type: 'module', dependencies: { [V1]: '^1.20.0' } };
const PLAIN = `import { McpServer } from '${V1}/server/mcp.js';
export const server = new McpServer({ name: 'app', version: '1' });
`;
/** The hook needs an adapter from the helper file. */
const WITH_HELPER = `import { StdioServerTransport } from '${V1}/server/stdio.js';
${PLAIN}server.server.oninitialized = () => (globalThis.isReady = true);
await server.connect(new StdioServerTransport());
`;

/** Migrates, and then checks what is on disk. */
async function migrated(files: Record<string, string | object>) {
  const root = makeTree({ 'package.json': BASE, ...files });
  const run = await migrate({ path: root });
  const check = () => migrate({ path: root, dryRun: true });
  const { changes, findings } = await check();
  expect([run.failures, changes]).toEqual([[], []]);
  expect(findings.filter(isOpenTodo).length).toBe(run.findings.filter(isOpenTodo).length);
  const read = (name: string) => fs.readFileSync(`${root}/${name}`, 'utf8');
  const todos = findings.filter(isOpenTodo);
  const places = todos.map(({ file, line }) => `${file}:${line}`);
  return { root, read, check, todos, places, json: JSON.parse(read('package.json')) };
}

describe('a patched or forked v1', () => {
  const from = (specifier: string) => ({ 'package.json': { ...BASE, dependencies: { [V1]: specifier } } });
  const beside = (fields: object) => ({ 'package.json': { ...BASE, ...fields } });
  const PATCH = 'patches/@modelcontextprotocol+sdk+1.20.0.patch';

  test.each(
    Object.entries({
      'patch:': from(`patch:${V1}@npm%3A1.20.0#~/.yarn/patches/sdk.patch`),
      'github:': from('github:acme/sdk#fix'),
      'a GitHub shorthand': from('acme/sdk'),
      'npm:': from('npm:@acme/sdk@1.0.0'),
      'file:': from('file:../sdk.tgz'),
      'a catalog': { ...from('catalog:'), 'pnpm-workspace.yaml': `catalog:\n  '${V1}': github:acme/sdk\n` },
      'patch-package': { [PATCH]: '' },
      'patch-package in another folder': {
        ...beside({ scripts: { postinstall: 'patch-package --patch-dir fixes' } }),
        [PATCH.replace('patches', 'fixes')]: '',
      },
      pnpm: beside({ pnpm: { patchedDependencies: { [`${V1}@1.20.0`]: 'a.patch' } } }),
      'pnpm 10': { 'pnpm-workspace.yaml': `patchedDependencies:\n  '${V1}': a.patch\n` },
      overrides: beside({ overrides: { [V1]: 'npm:@acme/sdk@1' } }),
      resolutions: beside({ resolutions: { [`${V1}@npm:^1.20.0`]: `patch:${V1}@npm%3A1.20.0#a.patch` } }),
    }),
  )('by %s stays installed, and open work after the run', async (_, files) => {
    const { todos, json } = await migrated({ 'index.js': PLAIN, ...files });
    expect(todos.map(({ rule }) => rule)).toEqual(['v1-patched']);
    expect(Object.keys(json.dependencies)).toEqual([V1, SERVER]);
  });

  test.each(['latest', `npm:${V1}@^1.2.0`, 'npm:^1.2.0'])('is not what %s asks for', async specifier => {
    const { todos, json } = await migrated({ 'index.js': PLAIN, ...from(specifier) });
    expect([todos, Object.keys(json.dependencies)]).toEqual([[], [SERVER]]);
  });

  test('is reported without the token in its URL', async () => {
    const { todos } = await migrated({ 'index.js': PLAIN, ...from('git+https://me:secret@git.test/sdk.git') });
    expect(todos[0]?.obstacle).toContain('"git+https://git.test/sdk.git"');
  });

  test('leaves once the patch is deleted', async () => {
    const { root, check } = await migrated({ 'index.js': PLAIN, [PATCH]: '' });
    fs.rmSync(`${root}/${PATCH}`);
    expect((await migrate({ path: root })).changes[0]?.after).not.toContain(V1);
    expect(hasOpenWork(await check())).toBe(false);
  });

  test('can be waived', async () => {
    const waiver = beside({ '//': 'mcp-v2-ignore(v1-patched): only the inspector needs it' });
    const { check } = await migrated({ 'index.js': PLAIN, [PATCH]: '', ...waiver });
    expect((await check()).findings).toMatchObject([{ rule: 'v1-patched', waived: true }]);
  });
});

describe('the helper file', () => {
  test.each([
    [{ files: ['index.js', 'README.md'] }, ['index.js', 'mcp-compat.js', 'README.md']],
    [{ files: ['lib'], bin: './index.js' }, ['lib', 'mcp-compat.js']],
    [{ files: ['*.{js,json}'] }, ['*.{js,json}']],
    [{ files: ['dist'] }, ['dist']],
  ])('is published with its importer: %j', async (fields, files) => {
    const { json } = await migrated({ 'package.json': { ...BASE, ...fields }, 'index.js': WITH_HELPER });
    expect(json.files).toEqual(files);
  });

  test.each([
    ['tsc', ['dist/index.js', 'dist/mcp-compat.js'], ['Dockerfile:2']],
    ['tsc --noEmit && tsup', ['dist/index.js'], []],
  ])('is shipped as `%s` builds it', async (build, files, copies) => {
    const { json, places } = await migrated({
      'package.json': { ...BASE, scripts: { build }, files: ['dist/index.js'] },
      'tsconfig.json': { compilerOptions: { outDir: 'dist' }, include: ['src'] },
      'src/index.ts': WITH_HELPER,
      Dockerfile: 'COPY src src\nCOPY --from=build /app/dist/index.js ./\n',
    });
    expect([json.files, places]).toEqual([files, copies]);
  });

  test('is missed by a Dockerfile that copies single files', async () => {
    const { places } = await migrated({
      'index.js': WITH_HELPER,
      Dockerfile: 'FROM node:22\r\nCOPY --chown=node package.json \\\r\n  index.js ./\r\n',
      'docker/list.Dockerfile': 'COPY ["index.js", "/app/"]\n',
      'Dockerfile.all': 'COPY . .\n',
      'Dockerfile.glob': 'COPY *.js ./\n',
      'Dockerfile.waived': '# mcp-v2-ignore(build-settings): mounted\nCOPY index.js ./\n',
    });
    expect(places).toEqual(['Dockerfile:2', 'docker/list.Dockerfile:1']);
  });
});

describe("a tsconfig that checks the SDK's declarations", () => {
  test.each<[string, object, string, string[]]>([
    ['an old target', { compilerOptions: { target: 'ES2020' } }, 'tsc', ['tsconfig.json:3']],
    ['an old lib', { compilerOptions: { target: 'ES2022', lib: ['ES2021', 'DOM'] } }, 'tsc', ['tsconfig.json:4']],
    ['a new target', { compilerOptions: { target: 'ES2022' } }, 'tsc', []],
    ['the one lib that is needed', { compilerOptions: { lib: ['ES2020', 'ES2022.Error'] } }, 'tsc', []],
    ['skipLibCheck', { compilerOptions: { target: 'ES2020', skipLibCheck: true } }, 'tsc', []],
    ['skipLibCheck as a flag', { compilerOptions: { target: 'ES2020' } }, 'tsc --skipLibCheck', []],
    ['a base that is not installed', { extends: '@acme/base', compilerOptions: { target: 'ES2020' } }, 'tsc', []],
    ['no tsc', { compilerOptions: { target: 'ES2020' } }, 'esbuild index.ts', []],
  ])('%s', async (_name, tsconfig, build, expected) => {
    const { places } = await migrated({
      'package.json': { ...BASE, scripts: { build } },
      'tsconfig.json': JSON.stringify(tsconfig, null, 2),
      'index.ts': PLAIN,
    });
    expect(places).toEqual(expected);
  });
});

test('the old name is changed in lists and flags, and named elsewhere', async () => {
  const scripts = { build: `esbuild index.js --external:${V1} --bundle`, copy: `cp -r node_modules/${V1} out` };
  const { json, read, todos } = await migrated({
    'package.json': { ...BASE, scripts },
    'index.js': `${PLAIN}export { Client } from '${V1}/client/index.js';\n`,
    'tsup.config.ts': `// Not ${V1}.\nexport default { external: ['zod', '${V1}'] };\n`,
    'vite.config.ts': `export default {\r\n\texternal: [\r\n\t\t'${V1}',\r\n\t],\r\n};\r\n`,
    'rollup.config.js': 'export default { external: [/^@modelcontextprotocol\\/sdk/] };\n',
  });
  const CLIENT = '@modelcontextprotocol/client';
  expect(json.scripts.build).toBe(`esbuild index.js --external:${CLIENT} --external:${SERVER} --bundle`);
  expect(read('tsup.config.ts')).toContain(`['zod', '${CLIENT}', '${SERVER}']`);
  expect(read('vite.config.ts')).toContain(`[\r\n\t\t'${CLIENT}',\r\n\t\t'${SERVER}',\r\n\t]`);
  expect(todos.map(({ file }) => file)).toEqual(['package.json', 'rollup.config.js']);
});

test('a tsconfig path into the installed v1 is dropped, and one to a stand-in is named', async () => {
  const withPaths = (paths: object) => ({ compilerOptions: { strict: true, paths } });
  const intoV1 = { [`${V1}/*`]: [`./node_modules/${V1}/dist/esm/*`] };
  const { read, todos } = await migrated({
    'index.js': PLAIN,
    'tsconfig.json': withPaths(intoV1),
    'tsconfig.build.json': withPaths({ '@/*': ['./*'], ...intoV1 }),
    'tsconfig.test.json': withPaths({ [`${V1}/*`]: ['./fakes/*'] }),
  });
  expect(JSON.parse(read('tsconfig.json'))).toEqual({ compilerOptions: { strict: true } });
  expect(JSON.parse(read('tsconfig.build.json'))).toEqual(withPaths({ '@/*': ['./*'] }));
  expect(todos.map(({ file }) => file)).toEqual(['tsconfig.test.json']);
});

test('Node 18 is raised where a major will do, and named elsewhere', async () => {
  const { read, todos } = await migrated({
    'package.json': { ...BASE, volta: { node: '18.20.4' } },
    'index.js': PLAIN,
    '.nvmrc': 'v18.17.0\r\n',
    '.node-version': '18.17.0\n',
    Dockerfile: 'FROM node:22 AS build\nFROM --platform=linux/amd64 node:18-alpine\n',
  });
  expect(read('.nvmrc')).toBe('v20\r\n');
  expect(todos.map(({ file, obstacle }) => `${file} ${/Node ([\d.]+)/.exec(obstacle)?.[1]}`)).toEqual([
    '.node-version 18.17.0',
    'Dockerfile 18',
    'package.json 18.20.4',
  ]);
});

test('a sibling whose manifest has a trailing comma is read like any other', async () => {
  const { read } = await migrated({
    'package.json': { workspaces: ['*'] },
    'app/package.json': BASE,
    'app/index.js': `import 'shared';\n${PLAIN}`,
    'shared/package.json': '{ "name": "shared", "exports": "./index.js", }',
    'shared/index.js': '',
  });
  expect(read('app/package.json')).toContain(SERVER);
});
