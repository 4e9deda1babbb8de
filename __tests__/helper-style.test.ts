import js from '@eslint/js';
import { Linter } from 'eslint';
import { format } from 'prettier';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { declarationsOf, fingerprintOf } from '../lib/helper/declarations';
import { emitHelper } from '../lib/helper/emit';
import { allParts, isHelperName } from '../lib/helper/emit-parts';
import { SourceFile } from '../lib/source/source-file';
import { helperFile, PLAIN_STYLE } from './helper-project';

const ALL_NAMES = [...allParts().keys()].filter(isHelperName);
const PATH = 'mcp-compat.ts';

function emitAt(width: number, names = ALL_NAMES): string {
  const conventions = { width, tabWidth: 2, hasArgumentComma: true, hasArrowParens: true, typesStandApart: false };
  return emitHelper({ names, path: PATH, usesRequire: false, style: PLAIN_STYLE, conventions });
}

function fingerprintsOf(text: string): string[] {
  const file = new SourceFile(PATH, text);
  return declarationsOf(file).map(each => `${each.name} ${fingerprintOf(file, each)}`);
}

test.each([80, 100])(
  'at width %i only a string or a class name makes a line longer, and each part is still recognised',
  width => {
    const text = emitAt(width);
    expect(text.split('\n').filter(line => line.length > width && !/['`][;,]?$|^export class/.test(line))).toEqual([]);
    expect(fingerprintsOf(text)).toEqual(fingerprintsOf(helperFile(ALL_NAMES)));
  },
);

test('the commonest parts need no formatter', async () => {
  const text = emitAt(80, ['serveInstance', 'zod3', 'connectEitherEra']);
  expect(text).toBe(await format(text, { parser: 'typescript', singleQuote: true }));
});

test('every part passes the strict rules of typescript-eslint, and those that Biome adds', () => {
  const biomeForbids = [
    'UnaryExpression[operator="delete"]',
    'MemberExpression[computed=true][property.value=/^[a-z_]\\w*$/i]',
    ':not(ExpressionStatement) > AssignmentExpression',
    'CallExpression[callee.property.name="forEach"]',
  ];
  const rules = {
    'no-restricted-syntax': ['error', ...biomeForbids],
    'no-duplicate-imports': 'error',
    'no-redeclare': 'error',
    'no-setter-return': 'error',
  };
  const config = [js.configs.recommended, ...tseslint.configs.strict, ...tseslint.configs.stylistic, { rules }];
  expect(new Linter().verify(helperFile(ALL_NAMES), config as Linter.Config[], PATH)).toEqual([]);
});
