import { FLOW_TYPES, VISITOR_KEYS } from '@babel/types';
import { expect, test } from 'vitest';
import { startOf } from '../lib/source/ast';
import { bindingOf } from '../lib/source/bindings';
import CHILD_KEYS from '../lib/source/child-keys.json';
import { SourceFile } from '../lib/source/source-file';

// The digit after each `x` says which variable it is, and `_` that it is none of the file's.
test.for([
  'let x1; { let x2; x2; } x1;',
  'function f() { x1; { var x1; } } x_;',
  'let x1; function f(a = x1) { var x2; x2; }',
  'function f(x1, { a = x1 }) { var x1; }',
  'function x1(x2) { x2; } x1;',
  '(function x1() { x1; }); x_;',
  '(function x1() { var x2; x2; });',
  '{ function x1() {} x1; } x_;',
  'class x1 { m() { x1; } } x1; (class x2 { m() { x2; } });',
  'let x1; ({ [x1](x2) { x2; } }); class A { @d(x1) m(x3) {} }',
  'let x1; switch (x1) { case 0: let x2; x2; }',
  'let x1; for (const x2 of []) x2; for (let x3; x3; ) {} x1;',
  'try {} catch ({ a: [x1] }) { x1; } x_;',
  'class A { constructor(private x1 = 1) { x1; } static { var x2; } m() { x_; } }',
  'namespace A { var x1; x1; } x_;',
  'import x1 = require("a"); let b: typeof x1;',
  'import type { a as x1 } from "a"; let b: x1.c; export { x1 as c };',
])('%s', code => {
  const marks = [...code.matchAll(/x[\d_]/g)];
  const file = new SourceFile('a.ts', code.replace(/x[\d_]/g, 'xx'));
  const names = file.find('Identifier').filter(({ name }) => name === 'xx');
  const bindings = marks.map(({ index }) => bindingOf(names.find(name => startOf(name) === index)));
  const distinct = [...new Set(bindings.filter(Boolean))];
  expect(bindings.map(binding => `x${binding ? distinct.indexOf(binding) + 1 : '_'}`)).toEqual(marks.flat());
});

test('a binding knows each assignment to it, and no other', () => {
  const writes = ['x = 1', 'x++', '[x] = a', '{ a: x = 1 } = a', '(x as A) = 1'];
  const others = 'x.a = 1; a = x; ({ [x]: a } = a); [a = x] = a; for (x of a);';
  const file = new SourceFile('a.ts', `let x; ${writes.map(write => `(${write});`).join('')} ${others}`);
  expect(file.bindingsNamed('x')[0].writes.map(node => file.textOf(node))).toEqual([...writes, 'for (x of a);']);
});

test("child-keys.json is Babel's table, without leaves and Flow's types", () => {
  const walked = Object.entries(VISITOR_KEYS).filter(([type, keys]) => keys.length > 0 && !FLOW_TYPES.includes(type));
  expect(CHILD_KEYS).toEqual(Object.fromEntries(walked));
});
