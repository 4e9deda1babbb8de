import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { SOURCE } from '../lib/project/file-kinds';
import { normalize } from '../lib/source/line-ends';
import { DEFAULT_MANIFEST, FILE_FIXTURES, PROJECT_FIXTURES, readTree } from './fixture-list';
import { makeTree } from './project-tree';
import { meaningOf, vary, withComments, withOtherNames, withQuotes, withTabs, withoutSemicolons } from './variations';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60);
const SEED = Number(process.env.PROPERTY_SEED ?? 20260728);

const PROJECTS = new Map([
  ...PROJECT_FIXTURES.map(({ name, input, options }) => [name, { options, files: readTree(input) }] as const),
  ...FILE_FIXTURES.map(({ name, input, options }) => {
    const files = { [`index${input.split('.input')[1]}`]: fs.readFileSync(input, 'utf8') };
    return [name, { options, files }] as const;
  }),
]);

const choices = fc.record({
  fixture: fc.constantFrom(...PROJECTS.keys()),
  quote: fc.constantFrom('"', "'"),
  dropsSemicolons: fc.boolean(),
  usesTabs: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  commentEvery: fc.option(fc.integer({ min: 1, max: 4 })),
  renames: fc.boolean(),
});

async function migratedSources(files: Record<string, string>, options: object) {
  const root = makeTree({ 'package.json': DEFAULT_MANIFEST, ...files });
  expect((await migrate({ ...options, path: root })).failures).toEqual([]);
  expect((await migrate({ ...options, path: root })).changes, 'second run').toEqual([]);
  return readTree(root);
}

test('a fixture written another way gives the same migration, written that way', { timeout: RUNS * 5000 }, async () => {
  const property = fc.asyncProperty(choices, async choice => {
    const { files, options } = PROJECTS.get(choice.fixture)!;
    const styles = [withQuotes(choice.quote), choice.dropsSemicolons && withoutSemicolons, choice.usesTabs && withTabs];
    const contents = [choice.commentEvery && withComments(choice.commentEvery), choice.renames && withOtherNames];
    const apply = (name: string, text: string, variations: typeof styles | typeof contents) =>
      variations.reduce((varied, variation) => (variation ? vary(name, varied, variation) : varied), normalize(text));

    const names = Object.keys(files).filter(name => SOURCE.test(name));
    const inputs = names.map(name => [
      name,
      apply(name, files[name], [...styles, ...contents]).replaceAll('\n', choice.lineEnd),
    ]);
    const clean = await migratedSources(files, options);
    const varied = await migratedSources({ ...files, ...Object.fromEntries(inputs) }, options);

    for (const [name, input] of inputs) {
      const output = normalize(varied[name]);
      expect(meaningOf(name, output), output).toEqual(meaningOf(name, normalize(clean[name])));
      // A file with no indented line does not show how it would indent.
      const shown = input.includes('\n\t') ? styles : styles.filter(style => style !== withTabs);
      expect(varied[name]).toBe(apply(name, output, shown).replaceAll('\n', choice.lineEnd));
      for (const comment of input.match(/note \d+/g) ?? []) expect(output).toMatch(new RegExp(`${comment}\\b`));
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});
