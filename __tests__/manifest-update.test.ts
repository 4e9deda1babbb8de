import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Edits } from '../lib/manifest/edits';
import { Packages } from '../lib/manifest/packages';
import { updateManifests, type Needs } from '../lib/manifest/update';
import { makeTree } from './project-tree';

const V1 = '@modelcontextprotocol/sdk';
const SERVER = '@modelcontextprotocol/server';
const CLIENT = '@modelcontextprotocol/client';
const CORE = '@modelcontextprotocol/core';
const EXPRESS = '@modelcontextprotocol/express';

type Wish = { runtime?: string[]; test?: string[]; zod?: Needs['zod'] };

/** Updates twice, and holds that the second run changes nothing. Packages are named by folder. */
function update(files: Record<string, string | object>, wishes: Record<string, Wish>, onV1: string[] = []) {
  const root = makeTree(files);
  const run = () => {
    const manifests = Object.keys(files).filter(
      name => name.endsWith('package.json') && !name.includes('node_modules'),
    );
    const packages = new Packages(manifests.map(name => `${root}/${name}`));
    const at = (folder: string) => packages.ownerOf(folder === '.' ? root : `${root}/${folder}`)!;
    const needs = Object.entries(wishes).map(([folder, { runtime = [SERVER], test = [], zod = 'leave' }]) => ({
      pkg: at(folder),
      imports: new Map<string, 'runtime' | 'test'>([
        ...runtime.map(name => [name, 'runtime'] as const),
        ...test.map(name => [name, 'test'] as const),
      ]),
      zod,
    }));
    const edits = new Edits(packages);
    updateManifests(edits, needs, new Set(onV1.map(at)));
    return edits.result();
  };
  const { changes, findings: notes } = run();
  for (const { file, after } of changes) fs.writeFileSync(file, after);
  expect(run().changes).toEqual([]);
  const text = (name: string) => fs.readFileSync(`${root}/${name}`, 'utf8');
  return { text, json: (folder = '.') => JSON.parse(text(`${folder}/package.json`)), notes };
}

const single = (manifest: object, wish: Wish = {}, others = {}) =>
  update({ 'package.json': manifest, ...others }, { '.': wish });

describe('one package', () => {
  test('that pinned v1 to one release pins its successors', () => {
    const { text } = single({ dependencies: { [V1]: '1.20.0' } }, { runtime: [SERVER], test: [CLIENT] });
    expect(JSON.parse(text('package.json'))).toEqual({
      dependencies: { [SERVER]: '2.6.0' },
      devDependencies: { [CLIENT]: '2.6.0' },
    });
  });

  test('gains what it imports, with peers and what v1 brought along, in order', () => {
    const { text } = single(
      { name: 'app', dependencies: { [V1]: '~1.20.0', dotenv: '^16' }, scripts: {} },
      { runtime: [EXPRESS, 'zod', 'cors', 'lodash'], test: [CLIENT] },
    );
    const dependencies = {
      [EXPRESS]: '^2.0.2',
      [SERVER]: '^2.6.0',
      cors: '^2.8.5',
      dotenv: '^16',
      express: '^5.2.1',
      zod: '^3.25.76',
    };
    const expected = { name: 'app', dependencies, devDependencies: { [CLIENT]: '^2.6.0' }, scripts: {} };
    expect(text('package.json')).toBe(`${JSON.stringify(expected, null, 2)}\n`);
  });

  test.each(['devDependencies', 'optionalDependencies'])('keeps to %s', section => {
    expect(single({ [section]: { [V1]: '^1' } }).json()).toEqual({ [section]: { [SERVER]: '^2.6.0' } });
  });

  test('moves a peer with its meta, and says that this is a major change', () => {
    const { json, notes } = single(
      {
        peerDependencies: { [V1]: '^1' },
        peerDependenciesMeta: { [V1]: { optional: true } },
        devDependencies: { [V1]: '^1' },
      },
      { runtime: [SERVER, 'cors'], test: [CLIENT] },
    );
    expect(json()).toEqual({
      peerDependencies: { [SERVER]: '^2.6.0' },
      peerDependenciesMeta: { [SERVER]: { optional: true } },
      devDependencies: { [CLIENT]: '^2.6.0', [SERVER]: '^2.6.0' },
      dependencies: { cors: '^2.8.5' },
    });
    expect(notes).toMatchObject([{ line: 3, obstacle: expect.stringContaining('major change') }]);
  });

  test('ships a devDependency that only v1 brought to production', () => {
    const { json } = single(
      { dependencies: { [V1]: '^1' }, devDependencies: { zod: '^3.24.0' } },
      { runtime: [SERVER, 'zod'] },
    );
    expect(json()).toEqual({ dependencies: { [SERVER]: '^2.6.0', zod: '^3.24.0' } });
  });

  test.each([
    [SERVER, 'leave', '^2.0.0-alpha.2', '^2.6.0'],
    [SERVER, 'leave', '2.7.1', '2.7.1'],
    ['zod', 'leave', '^3.22.0', '^3.22.0'],
    ['zod', 'v4', '^3.25 || ^4.0', '^4.2.0'],
    ['zod', 'v4', '~4.3.1', '~4.3.1'],
    ['zod', 'v4', 'latest', '^4.2.0'],
    ['zod', 'v4', 'github:me/zod', 'github:me/zod'],
    ['zod', 'v3', '>=3.22.0', '^3.25.76'],
    ['zod', 'v3', '^4.1.0', '^4.1.0'],
    ['zod-to-json-schema', 'v3', '^3.23.5', '^3.25.1'],
    ['zod-to-json-schema', 'v4', '3.24.1', '^3.25.1'],
  ] as const)('%s under zod %s goes from %s to %s', (name, zod, before, after) => {
    expect(single({ dependencies: { [name]: before } }, { zod }).json().dependencies[name]).toBe(after);
  });

  test.each([
    ['>=18', '>=20'],
    ['>= 18.17.0 <23', '>=20.0.0 <23'],
    ['^18.19 || ^20.9 || >=22', '^20.9 || >=22'],
    ['18.x', '>=20'],
    ['>=20', '>=20'],
    ['*', '*'],
  ])('engines.node %s becomes %s', (before, after) => {
    const { json, notes } = single({ engines: { node: before } });
    expect([json().engines.node, notes.length]).toEqual([after, before === after ? 0 : 1]);
  });

  test('keeps v1 for a library that takes it as a peer', () => {
    const library = { 'node_modules/lib/package.json': { version: '1.0.0', peerDependencies: { [V1]: '^1' } } };
    const { json, notes } = single({ dependencies: { [V1]: '^1', lib: '^1' } }, {}, library);
    expect([json().dependencies[V1], notes[0]?.obstacle]).toEqual([
      '^1',
      expect.stringContaining('peer dependency of lib'),
    ]);
  });
});

describe('a workspace', () => {
  const hoisted = {
    'package.json': { workspaces: ['*'], dependencies: { [V1]: '^1', zod: '^3.24.0' } },
    'a/package.json': { name: 'a' },
    'b/package.json': { name: 'b' },
  };

  test('loses a hoisted v1 only when no member imports it', () => {
    expect(update(hoisted, { a: {} }, ['b']).json().dependencies).toHaveProperty([V1]);
    expect(update({ ...hoisted, 'b/package.json': '{ broken' }, { a: {} }).json().dependencies).toHaveProperty([V1]);
    const { json } = update(hoisted, { a: { runtime: [SERVER, 'zod'], zod: 'v4' } });
    expect([json().dependencies, json('a').dependencies]).toEqual([{ zod: '^4.2.0' }, { [SERVER]: '^2.6.0' }]);
  });

  test('gives a member its own zod 4 where the shared zod has to stay on 3', () => {
    const { json } = update(hoisted, { a: { zod: 'v4' }, b: { zod: 'v3' } });
    expect([json().dependencies.zod, json('a').dependencies.zod]).toEqual(['^3.25.76', '^4.2.0']);
  });

  const catalog = `packages:\n- '*'\n\ncatalog:\n    # schemas\n    zod: ^3.24.0 # shared\ncatalogs:\n    mcp:\n        '${V1}': ^1.20.0\n`;
  const member = { dependencies: { [V1]: 'catalog:mcp', zod: 'catalog:' } };
  const pnpm = { 'pnpm-workspace.yaml': catalog, 'a/package.json': member, 'b/package.json': member };

  test("keeps to pnpm's catalogs", () => {
    const { text, json } = update(pnpm, { a: { zod: 'v4' }, b: { zod: 'v4' } });
    expect(json('a').dependencies).toEqual({ [SERVER]: 'catalog:mcp', zod: 'catalog:' });
    expect(text('pnpm-workspace.yaml')).toBe(
      catalog.replace('^3.24.0', '^4.2.0').replace(`${V1}': ^1.20.0`, `${SERVER}': ^2.6.0`),
    );
  });

  test('keeps a catalog entry that another member uses, and says whom a raise affects', () => {
    const { text, notes } = update(pnpm, { a: { zod: 'v4' } }, ['b']);
    expect(text('pnpm-workspace.yaml')).toContain(V1);
    expect(notes).toMatchObject([{ line: 6, obstacle: expect.stringContaining('also moves b') }]);
  });

  test("keeps to Bun's catalog", () => {
    const workspaces = { packages: ['*'], catalog: { [V1]: '^1' } };
    const { json } = update(
      { 'package.json': { workspaces }, 'a/package.json': { dependencies: { [V1]: 'catalog:' } } },
      { a: {} },
    );
    expect([json().workspaces.catalog, json('a').dependencies]).toEqual([
      { [SERVER]: '^2.6.0' },
      { [SERVER]: 'catalog:' },
    ]);
  });
});

describe('overrides', () => {
  const dependencies = { [V1]: '^1.20.0', zod: '3.23.8' };

  test('lose a pin of v1', () => {
    const { json } = single({
      dependencies,
      overrides: { [V1]: `$${V1}` },
      resolutions: { [`**/${V1}`]: '1.20.0', other: '1' },
      pnpm: { overrides: { [`${V1}@<1.20`]: '1.20.0' } },
    });
    expect([json().overrides, json().resolutions, json().pnpm]).toEqual([undefined, { other: '1' }, undefined]);
  });

  test('keep it for a library deep in the lockfile, with a reference spelt out', () => {
    const lock = { packages: { 'node_modules/deep': { version: '1.0.0', dependencies: { [V1]: '^1' } } } };
    const { json } = single({ dependencies, overrides: { [V1]: `$${V1}` } }, {}, { 'package-lock.json': lock });
    expect(json().overrides).toEqual({ [V1]: '^1.20.0' });
  });

  test('raise a zod 3 pin along with the package', () => {
    expect(single({ dependencies, overrides: { zod: '3.23.8' } }, { zod: 'v4' }).json().overrides).toEqual({
      zod: '^4.2.0',
    });
    expect(single({ dependencies, overrides: { zod: '$zod' } }, { zod: 'v4' }).json().overrides).toEqual({
      zod: '$zod',
    });
  });

  test.each([
    ['npm@10.0.0', 'overrides', (name: string) => [name, { zod: '^4.2.0' }]],
    ['yarn@1.22.0', 'resolutions', (name: string) => [`**/${name}/zod`, '^4.2.0']],
    ['yarn@4.0.0', 'resolutions', (name: string) => [`${name}/zod`, '^4.2.0']],
    ['pnpm@9.0.0', 'resolutions', (name: string) => [`${name}>zod`, '^4.2.0']],
  ])('exempt the v2 packages from a zod 3 pin under %s', (packageManager, field, exemption) => {
    const { json } = single({ packageManager, dependencies, [field]: { zod: '3.23.8' } }, { zod: 'v3' });
    expect(Object.entries(json()[field])).toEqual([exemption(CORE), exemption(SERVER), ['zod', '^3.25.76']]);
  });

  test('exempt them in pnpm-workspace.yaml', () => {
    const { text } = single(
      { dependencies },
      {},
      { 'pnpm-workspace.yaml': `overrides:\n  '${V1}': 1.20.0\n  zod: 3.23.8\n` },
    );
    expect(text('pnpm-workspace.yaml')).toBe(
      `overrides:\n  '${CORE}>zod': ^4.2.0\n  '${SERVER}>zod': ^4.2.0\n  zod: 3.23.8\n`,
    );
  });

  test('get a note under Bun, which has no exemptions', () => {
    const { json, notes } = single({ dependencies, overrides: { zod: '3.23.8' } }, {}, { 'bun.lock': '{}' });
    expect([json().overrides, notes[0]?.obstacle]).toEqual([{ zod: '3.23.8' }, expect.stringContaining('Bun')]);
  });
});
