import * as core from '@modelcontextprotocol/core';
import { expect, test } from 'vitest';
import { KEYS_OF_TYPE } from '../lib/features/result-types/closed-types';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';

const V1 = '@modelcontextprotocol/sdk';
const schemas = core as unknown as Record<string, { shape: object }>;

test.each([...KEYS_OF_TYPE].filter(([name]) => name !== 'ResourceMetadata'))('%s has the keys of v2', (name, keys) => {
  expect(new Set(Object.keys(schemas[`${name.replace(/Type$/, '')}Schema`]!.shape))).toEqual(keys);
});

const READ = `import type { CallToolResult } from '${V1}/types.js';
export const textOf = (result: CallToolResult) => result.content[0].text;
`;

test.each([
  ['a test that nothing checks', '1.12.0', {}, false],
  ['a test that ts-jest checks', '1.12.0', { devDependencies: { 'ts-jest': '^29' } }, true],
  ['a test that a script checks', '1.12.0', { scripts: { check: 'tsc -p tsconfig.all.json' } }, true],
  ['code written for closed types', '1.22.0', { devDependencies: { 'ts-jest': '^29' } }, false],
])('a read of a union in %s', async (_, version, fields, isCast) => {
  const path = makeTree({
    'package.json': { dependencies: { [V1]: version }, ...fields },
    'tsconfig.json': { include: ['src'] },
    'tsconfig.all.json': { include: ['src', 'test'] },
    'test/text.test.ts': READ,
  });
  const { changes } = await migrate({ path });
  expect(changes.find(({ file }) => file.endsWith('.ts'))?.after.includes('as TextContent')).toBe(isCast);
});
