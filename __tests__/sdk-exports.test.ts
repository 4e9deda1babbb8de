import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import exported from '../lib/sdk/exports.json';
import { SPELLED_OUT_TYPES, homeOf, ruleForHomeless } from '../lib/sdk/homes';
import { V1_PACKAGE, parseSpecifier } from '../lib/sdk/specifier';
import { exportsOf, v2Exports } from '../scripts/sdk-exports';

test('the table of v2 exports is that of the installed packages', () => {
  expect(exported).toEqual(v2Exports());
});

test('each v1 export has a home in v2, or is on the list of those that get a TODO', async () => {
  const folder = path.join(__dirname, '../node_modules', V1_PACKAGE, 'dist/cjs');
  const specifiers = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(file => file.endsWith('.d.ts') && !/^(examples|spec\.types)/.test(file))
    .map(file => `${V1_PACKAGE}/${file.replaceAll(path.sep, '/').replace('.d.ts', '.js')}`)
    .sort();
  const homeless = exportsOf(specifiers).flatMap((names, i) => {
    const { module } = parseSpecifier(specifiers[i])!;
    const hasHome = (name: string) =>
      (['server', 'client'] as const).every(side => homeOf(module, name, { side, before1_25: false }));
    const left = names.filter(name => !hasHome(name) && !SPELLED_OUT_TYPES.has(name));
    return left.map(name => `${ruleForHomeless(module, name)} ${module} ${name}\n`);
  });
  await expect(homeless.join('')).toMatchFileSnapshot('../__testfixtures__/v1-exports-without-a-home.txt');
});
