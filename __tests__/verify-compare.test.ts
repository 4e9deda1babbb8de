import { describe, expect, test } from 'vitest';
import { compareSchemas } from '../lib/verify/compare-schemas';
import { compareSnapshots } from '../lib/verify/compare-snapshots';
import { redactor } from '../lib/verify/redact';

const string = { type: 'string' };
const number = { type: 'number' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const changes = (before, after) =>
  compareSchemas(before, after, path => path).map(({ subject, change }) => `${subject}: ${change}`);
const fieldChanges = (before, after) => changes(object({ x: before }), object({ x: after }));

describe('compareSchemas', () => {
  test.each([
    ['nullable', { type: ['string', 'null'] }, { anyOf: [string, { type: 'null' }] }],
    ['choices', { enum: ['b', 'a'] }, { anyOf: [{ const: 'a' }, { ...string, const: 'b' }] }],
    ['optional', { anyOf: [{ not: {} }, string] }, string],
    ['tuple with a rest', { items: [string], additionalItems: number }, { prefixItems: [string], items: number }],
    ['anything', true, {}],
    ['order of required', { required: ['a', 'b'] }, { required: ['b', 'a'] }],
  ])('two spellings are alike: %s', (_, before, after) => {
    expect(fieldChanges(before, after)).toEqual([]);
  });

  test.each([
    ['x: type changed', string, number],
    ['x: nullable changed', { type: ['string', 'null'] }, string],
    ['x: enum changed', { enum: ['a', 'b'] }, { enum: ['a'] }],
    ['x: default changed', { default: 1 }, { default: 2 }],
    ['x: maximum changed', { maximum: Number.MAX_SAFE_INTEGER }, { maximum: 5 }],
    ['x: pattern changed', { pattern: '^a' }, { pattern: '^b' }],
    ['x: format changed', { format: 'email' }, { format: 'uuid' }],
    [
      'x[].id: now required',
      { items: object({ id: string }) },
      { items: object({ id: string }, { required: ['id'] }) },
    ],
    ['x[1]: type changed', { items: [string, string] }, { prefixItems: [string, number] }],
    ['x.*: type changed', { additionalProperties: string }, { additionalProperties: number }],
    ['x.$schema: removed', object({ $schema: string }), object({})],
    ['x.constructor: added, optional', object({}), object({ constructor: string })],
    ['x(anyOf 2).a: removed', { anyOf: [string, object({ a: string })] }, { oneOf: [string, object({})] }],
    ['x: anyOf changed', { anyOf: [string, object({})] }, { anyOf: [string, object({}), number] }],
  ])('finds %s', (change, before, after) => {
    expect(fieldChanges(before, after)).toEqual([change]);
  });

  test('finds a change inside a recursive definition', () => {
    const tree = (name, $ref) => object({ name, children: { items: { $ref } } });
    const before = object({ root: tree(string, '#/properties/root') });
    const after = object({ root: { $ref: '#/$defs/a~1b' } }, { $defs: { 'a/b': tree(number, '#/$defs/a~1b') } });
    expect(changes(before, after)).toEqual(['root.name: type changed']);
  });

  test('ends on references that lead only to themselves, or nowhere', () => {
    expect(fieldChanges({ $ref: '#/properties/x' }, { $ref: '#/gone' })).toEqual(['x: $ref changed']);
  });
});

describe('compareSnapshots', () => {
  const empty = { tools: [], prompts: [], resources: [], resourceTemplates: [], calls: [] };
  const differences = (before, after) =>
    compareSnapshots({ ...empty, ...before }, { ...empty, ...after }).differences.map(({ subject }) => subject);
  const prompt = argument => ({ prompts: [{ name: 'p', arguments: [{ name: 'a', ...argument }] }] });

  test.each([
    ['prompt p, argument a', prompt({ description: 'Where' }), prompt({})],
    [
      'capability tools.listChanged',
      { capabilities: { tools: { listChanged: true } } },
      { capabilities: { tools: {} } },
    ],
  ])('a loss differs and a gain does not: %s', (subject, more, less) => {
    expect(differences(more, less)).toEqual([subject]);
    expect(differences(less, more)).toEqual([]);
  });

  test('a declared capability for completions may go', () => {
    expect(differences({ capabilities: { completions: {} } }, { capabilities: {} })).toEqual([]);
  });
});

describe('redactor', () => {
  test('hides tokens and cookies wherever they are', () => {
    const redact = redactor(['Bearer a.b+c/d', 'theme=dark; sid=0123456789abcdef']);
    expect(redact({ 'a.b+c/d': ['?t=a.b%2Bc%2Fd', 'x0123456789abcdefx', 7] })).toEqual({
      '[redacted]': ['?t=[redacted]', 'x[redacted]x', 7],
    });
  });

  test('leaves ordinary text alone', () => {
    expect(redactor(['1', 'test', ''])('latest 1.0, for test')).toBe('latest 1.0, for [redacted]');
  });
});
