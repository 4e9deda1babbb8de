import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ManifestDocument } from '../lib/manifest/document';

function swap(file: string, text: string, added: string, removed: string): string {
  const document = new ManifestDocument(file, text);
  document.set(['d', added], '^2.0', { before: removed });
  document.remove(['d', removed]);
  return document.text;
}

describe('JSON', () => {
  test.each([
    ['minified', '{"d":{"a":"1","m":"1"}}', 'z', '{"d":{"a":"1","z":"^2.0"}}'],
    ['on one line', '{ "d": { "m": "1", "x": "1" } }', 'a', '{ "d": { "a": "^2.0", "x": "1" } }'],
    ['unsorted', '{ "d": { "x": "1", "m": "1", "b": "1" } }', 'a', '{ "d": { "x": "1", "a": "^2.0", "b": "1" } }'],
    [
      'with a BOM, tabs, CRLF and no final newline',
      '\uFEFF{\r\n\t"d": {\r\n\t\t"m": "1"\r\n\t}\r\n}',
      'z',
      '\uFEFF{\r\n\t"d": {\r\n\t\t"z": "^2.0"\r\n\t}\r\n}',
    ],
    [
      'with comments and trailing commas',
      '{ "d": {\n  "a": "1", // one, two\n  // about c\n  "c": "1",\n  "m": "1", // why\n} }',
      'b',
      '{ "d": {\n  "a": "1", // one, two\n  "b": "^2.0",\n  // about c\n  "c": "1",\n  // why\n} }',
    ],
    [
      'with a comment after the last entry',
      '{ "d": {\n  "m": "1",\n  "x": "1" // one, two\n} }',
      'z',
      '{ "d": {\n  "x": "1", // one, two\n  "z": "^2.0"\n} }',
    ],
  ])('%s keeps its layout', (_name, before, added, after) => {
    expect(swap('package.json', before, added, 'm')).toBe(after);
  });

  test('any edits give what JSON.stringify would', () => {
    const key = fc.constantFrom('@a/b', 'a', 'b-c', 'm', 'z');
    const edit = fc.tuple(fc.constantFrom('d', 'e'), key, fc.boolean());
    const layout = fc.tuple(fc.constantFrom('', '  ', '    ', '\t'), fc.constantFrom('\n', '\r\n'));
    const property = fc.property(fc.uniqueArray(key), fc.array(edit), layout, (keys, edits, [indent, eol]) => {
      const print = (data: unknown) => JSON.stringify(data, null, indent).replaceAll('\n', eol);
      const document = new ManifestDocument(
        'package.json',
        print({ name: 'x', d: Object.fromEntries(keys.map(each => [each, '1'])) }),
      );
      for (const [section, name, adds] of edits) {
        if (adds) document.set([section, name], '2');
        else document.remove([section, name]);
        const data = JSON.parse(document.text);
        expect([data[section]?.[name], document.text]).toEqual([adds ? '2' : undefined, print(data)]);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('YAML', () => {
  test.each([
    [
      'a block',
      'd:\n    # about m\n    m: 1.0.0\n    x: ^1 # why\ne: 1\n',
      '@a/b',
      "d:\n    '@a/b': ^2.0\n    # about m\n    x: ^1 # why\ne: 1\n",
    ],
    [
      'double quotes and CRLF',
      '\uFEFFd:\r\n  "@a/a": "1"\r\n  m: "1"',
      '@a/b',
      '\uFEFFd:\r\n  "@a/a": "1"\r\n  "@a/b": "^2.0"',
    ],
    ['a flow mapping', 'd: { a: ^1, m: ^1 }\n', 'z', 'd: { a: ^1, z: ^2.0 }\n'],
    ['an entry with an anchor', 'd:\n  m: &m ^1\ne: *m\n', 'z', 'd:\n  m: &m ^1\n  z: ^2.0\ne: *m\n'],
  ])('%s keeps its layout', (_name, before, added, after) => {
    expect(swap('pnpm-workspace.yaml', before, added, 'm')).toBe(after);
  });

  test('a mapping goes with its last entry, unless it holds a comment', () => {
    const document = new ManifestDocument('a.yaml', 'd:\n  m: 1\ne:\n  # why\n  m: 1\nf: 1\n');
    document.remove(['d', 'm']);
    document.remove(['e', 'm']);
    expect(document.text).toBe('e:\n  # why\nf: 1\n');
  });
});
