import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const { dependencies, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const locked: [string, { dev?: boolean; link?: boolean; resolved?: string; engines?: { node?: string } }][] =
  Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);

test('every run-time dependency accepts each Node that `engines` does', () => {
  const stricter = locked.filter(([, entry]) => !entry.dev && !subset(engines.node, entry.engines?.node ?? '*'));
  expect(stricter.map(([folder, entry]) => `${folder} ${entry.engines?.node}`)).toEqual([]);
});

test('the lockfile names no registry', () => {
  expect(locked.filter(([, { resolved, link }]) => resolved && !link)).toEqual([]);
});

test('the built code loads only what is a dependency', () => {
  const loaded = readdirSync('dist/lib', { recursive: true, encoding: 'utf8' })
    .filter(name => name.endsWith('.js'))
    .flatMap(name => [
      ...readFileSync(`dist/lib/${name}`, 'utf8').matchAll(
        /^(?:const|var) \w+ = (?:\w+\()?require\("((?:@[^/]+\/)?[^."/]+)/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(loaded).toContain('commander');
  expect(loaded.filter(name => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});
