import { describe, expect, test } from 'vitest';
import { Packages } from '../lib/manifest/packages';
import { declarationOf, dependenciesNeedingZod3, needsV1, versionInUse } from '../lib/manifest/versions';
import { makeTree } from './project-tree';

const V1 = '@modelcontextprotocol/sdk';

function load(files: Record<string, string | object>) {
  const root = makeTree(files);
  const manifests = Object.keys(files).filter(name => name.endsWith('package.json') && !name.includes('node_modules'));
  const packages = new Packages(manifests.map(name => `${root}/${name}`));
  return {
    root,
    packages,
    at: (directory = '') => packages.ownerOf(`${root}/${directory}/file.ts`.replace('//', '/'))!,
  };
}

test('a file belongs to the nearest real package', () => {
  const { root, packages, at } = load({
    'package.json': '\uFEFF{ "name": "top", "type": "module", "dependencies": [] }',
    'cjs/package.json': { type: 'commonjs' },
    'broken/package.json': '{\n  "name": {{name}}\n}',
  });
  expect(at('cjs')).toBe(packages.byName('top'));
  expect([packages.isModule(`${root}/a.js`), packages.isModule(`${root}/cjs/a.js`)]).toEqual([true, false]);
  expect(at('broken')).toBeUndefined();
  expect(packages.problems).toEqual([
    { file: `${root}/broken/package.json`, line: 2, reason: 'It is not valid JSON.' },
  ]);
});

test('packages that share a hoisted or catalog entry share its key', () => {
  const { packages, at } = load({
    'pnpm-workspace.yaml': 'catalogs:\n  default:\n    zod: ^3.24.0\n',
    'package.json': { devDependencies: { zod: 'catalog:' } },
    'a/package.json': { name: 'a' },
    'b/package.json': { dependencies: { zod: 'catalog:default' } },
    'c/package.json': { dependencies: { zod: '^3.24.0' } },
  });
  const [a, b, c] = ['a', 'b', 'c'].map(name => declarationOf(packages, at(name), 'zod'));
  expect(a).toEqual({ range: '^3.24.0', key: b?.key });
  expect(c?.key).not.toBe(a?.key);
});

describe('versionInUse', () => {
  test.each([
    [{ zod: '^3.23.0' }, '3.25.1', '3.25.1'],
    [{ zod: '^3.23.0' }, '4.1.0', '3.23.0'],
    [{ zod: 'latest' }, '4.1.0', '4.1.0'],
    [{ zod: '*' }, undefined, undefined],
    [{ [V1]: '^1.10.0' }, '3.24.2', '3.24.2'],
    [{ [V1]: '^1.10.0' }, undefined, '4.2.0'],
    [{ [V1]: '~1.22.0' }, undefined, '3.25.76'],
    [{ [V1]: '^0.6.0' }, undefined, '3.25.76'],
    [{}, undefined, undefined],
  ])('of zod, given %j and %s installed, is %s', (dependencies, version, expected) => {
    const installed = version ? { 'node_modules/zod/package.json': { version } } : undefined;
    const { packages, at } = load({ 'package.json': { dependencies }, ...installed });
    expect(versionInUse(packages, at(), 'zod')).toBe(expected);
  });
});

const lockfiles: [string, string, string | object][] = [
  [
    'npm',
    'package-lock.json',
    {
      packages: {
        'node_modules/@x/lib': { version: '1.0.0', dependencies: { [V1]: '^1' }, peerDependencies: { zod: '^3.23.8' } },
        'node_modules/other/node_modules/zod': { version: '4.3.0' },
        'node_modules/zod': { version: '3.24.1' },
      },
    },
  ],
  [
    'pnpm',
    'pnpm-lock.yaml',
    `lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      zod:
        specifier: ^3 || ^4
        version: 3.24.1
packages:
  '@x/lib@1.0.0':
    resolution: {integrity: sha512-x}
    peerDependencies:
      zod: ^3.23.8
  zod@3.24.1:
    resolution: {integrity: sha512-x}
  zod@4.3.0:
    resolution: {integrity: sha512-x}
snapshots:
  '@x/lib@1.0.0(zod@3.24.1)':
    dependencies:
      '${V1}': 1.20.0
  zod@3.24.1: {}
`,
  ],
  [
    'Yarn',
    'yarn.lock',
    `"@x/lib@npm:^1.0.0":
  version: 1.0.0
  dependencies:
    "${V1}": "npm:^1"
  peerDependencies:
    zod: ^3.23.8

"zod@npm:^3 || ^4, zod@npm:^3.23.8":
  version: 3.24.1

"zod@npm:^4.3.0":
  version: 4.3.0
`,
  ],
  [
    'Bun',
    'bun.lock',
    `{ "packages": {
      "@x/lib": ["@x/lib@1.0.0", "", { "dependencies": { "${V1}": "^1" }, "peerDependencies": { "zod": "^3.23.8" } }, ""],
      "other/zod": ["zod@4.3.0", "", {}, ""],
      "zod": ["zod@3.24.1", "", {}, ""],
    } }`,
  ],
];

test.each(lockfiles)("%s's lockfile tells versions and what libraries need", (_manager, name, lockfile) => {
  const dependencies = { '@x/lib': '^1.0.0', unknown: '^1.0.0', zod: '^3 || ^4' };
  const { packages, at } = load({ 'package.json': { dependencies }, [name]: lockfile });
  expect(versionInUse(packages, at(), 'zod')).toBe('3.24.1');
  expect(Object.keys(dependencies).map(each => needsV1(packages, at(), each))).toEqual([true, undefined, false]);
  expect(dependenciesNeedingZod3(packages, at())).toEqual(['@x/lib']);
});

test("Yarn 1's lockfile tells which v1 brought what", () => {
  const { packages, at } = load({
    'package.json': { dependencies: { [V1]: '^1.0.0' } },
    'yarn.lock': `# yarn lockfile v1\r\n\r\n"${V1}@^1.0.0", "${V1}@^1.2.0":\r\n  version "1.17.0"\r\n`,
  });
  expect(versionInUse(packages, at(), 'ajv')).toBe('6.12.6');
});
