// A version that takes over the nodes of an earlier one must not be told from one that is parsed from nothing.
import { expect, test } from 'vitest';
import { descendantsOf, keyOf, parentOf, type Node } from '../lib/source/ast';
import { bindingOf } from '../lib/source/bindings';
import { fitNewLines } from '../lib/source/layout/fit';
import { normalize } from '../lib/source/line-ends';
import { parseSource } from '../lib/source/parse';
import { SourceFile } from '../lib/source/source-file';
import { PROJECT_FIXTURES, readTree } from './fixture-list';

const placeOf = (node?: Node) => node && `${node.type} ${node.start}-${node.end}`;

function describeFile(file: SourceFile) {
  const nodes = descendantsOf(file.program);
  return {
    sourceType: file.program.sourceType,
    nodes: nodes.map(node => [node, parentOf(node), bindingOf(node)?.identifier].map(placeOf).join() + keyOf(node)),
    lists: [...new Set(nodes.map(({ type }) => type))].map(type => file.find(type).map(placeOf).join()),
    comments: file.comments.map(({ start, end, value }) => [start, end, value].join()),
    bindings: file.bindings.map(({ name, scope, references, writes }) =>
      [name, ...[scope, ...references, ...writes].map(placeOf)].join(),
    ),
    globals: [...file.globals],
  };
}

function edited(path: string, before: string, after: string): SourceFile {
  const file = new SourceFile(path, before);
  const { style } = file;
  return SourceFile.of(file.edited(after), style);
}

const PAIRS = PROJECT_FIXTURES.flatMap(({ input, output }) => {
  const inputs = readTree(input);
  return Object.entries(readTree(output))
    .filter(([path]) => /\.[cm]?[jt]sx?$/.test(path) && path in inputs)
    .map(([path, after]) => [path, normalize(inputs[path]), normalize(after)]);
});

test('each migrated fixture reads the same from its input as from nothing', () => {
  expect(PAIRS.length).toBeGreaterThan(200);
  for (const [path, before, after] of PAIRS)
    expect(describeFile(edited(path, before, after)), path).toEqual(describeFile(new SourceFile(path, after)));
});

test('a file whose long lines were broken reads the same as from nothing', () => {
  let broken = 0;
  for (const [path, , text] of PAIRS) {
    const file = new SourceFile(path, text);
    const { style } = file;
    const fitted = SourceFile.of(fitNewLines(file, '', style, { width: 60, tabWidth: 2, isFormatted: true }), style);
    broken += Number(fitted.text !== text);
    expect(describeFile(fitted), path).toEqual(describeFile(new SourceFile(path, fitted.text)));
  }
  expect(broken).toBeGreaterThan(200);
});

const KEPT = 'const kept = a => a + b\n';

test.each([
  ['a declaration moves into a template', `import 'm'\n${KEPT}`, `import 'm'\nconst t = \`\n${KEPT}const u\``],
  ['a declaration moves into a comment', `import 'm'\n${KEPT}`, `import 'm'\n/*\n${KEPT}const u */`],
  ['a declaration moves into a function', `import 'm'\n${KEPT}`, `import 'm'\nfunction f() {\n${KEPT}const u = 1 }`],
  ['the next line goes on with it', `import 'm'\n${KEPT}`, `import 'm'\n${KEPT}(c)`],
  ['a global becomes a variable', `import 'm'\n${KEPT}`, `import { b } from 'm'\n${KEPT}`],
  ['it is there twice', `import 'm'\n${KEPT}`, `import 'm'\n${KEPT}${KEPT}`],
  ['two change places', `0\n${KEPT}let b // one\n`, `0\nlet b // one\n${KEPT}`],
  ['the last import goes', `import 'm'\n${KEPT}`, `0\n${KEPT}`],
  ['only a kept part makes it a module', `0\nexport ${KEPT}`, `10\nexport ${KEPT}`],
])('%s', (_name, before, after) => {
  expect(describeFile(edited('a.ts', before, after))).toEqual(describeFile(new SourceFile('a.ts', after)));
});

const CALL = 'add(a, /* one\n two */ x => {\n  // three\n\n  const y = x\n  return `${y}`\n})';
const indented = (text: string) => text.replace(/^(?=.)/gm, '  ');
const inFunction = (text: string) => `function f(a) {\n${indented(text)}\n}\n`;

test.each([
  ['it stands alone', CALL, inFunction(CALL), true],
  ['it has a semicolon', `${CALL};`, inFunction(`${CALL};`), true],
  ['a variable that it reads goes along', `let a\n${CALL}`, inFunction(`let b\n${CALL}`), true],
  ['others of its first line were edited', `${CALL}.b()\n${CALL}`, inFunction(`${CALL}.c()\n${CALL}`), true],
  ['the next line goes on with it', CALL, inFunction(`${CALL}\n(b)`), false],
  ['it goes on from the line above', CALL, inFunction(`b +\n${CALL}`), false],
  ['it is the body of an if', CALL, inFunction(`if (b)\n${CALL}`), false],
  ['a comment is in front of its semicolon', 'add(a) /* b */;', inFunction('add(a) /* b */;'), false],
  ['it is in a comment', 'add(a)', inFunction('/*\nadd(a)\n*/'), false],
  ['a template in it has two lines', 'add(`a\nb`)', inFunction('add(`a\nb`)'), false],
  ['it awaits', 'add(await a)', `async ${inFunction('add(await a)')}`, false],
])('a call that is indented into a function, where %s', (_name, before, after, isReused) => {
  const file = new SourceFile('a.ts', `import 'm'\n${before}\n`);
  const [{ style }, call] = [file, file.program.body.at(-1)!];
  const next = SourceFile.of(file.edited(`import 'm'\n${after}`), style);
  expect(describeFile(next)).toEqual(describeFile(new SourceFile('a.ts', next.text)));
  expect(descendantsOf(next.program).includes(call)).toBe(isReused);
});

test('only what an edit touches is parsed again', () => {
  const file = new SourceFile('a.ts', `import 'm'\n${KEPT}let b = 1\n`);
  const old = file.program.body;
  const next = file.edited(`import 'other'\n${KEPT}let b = 2\n`);
  expect(next.program.body.map(statement => old.includes(statement))).toEqual([false, true, false]);
  expect(describeFile(file)).toEqual(describeFile(new SourceFile('a.ts', file.text)));
});

test('bad syntax in a new part is reported on its line of the whole text', () => {
  const file = new SourceFile('a.ts', `import 'm'\n${KEPT}let b = 1\n`);
  expect(() => file.edited(`import 'm'\n${KEPT}let b = )\n`)).toThrow(expect.objectContaining({ line: 3 }));
});

test('a tree has all that the parser gives it, short of locations and raw texts', () => {
  const LEFT_OUT = /^(loc|range|extra|parent|serial|fixedKey|binding|file)$/;
  const fieldsOf = (program: Node) =>
    JSON.stringify(program, (key, value) => {
      // An ObjectProperty is never a method.
      if (LEFT_OUT.test(key) || (key === 'method' && value === false)) return undefined;
      return value?.type ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
    });
  const rare = ['a.ts', '', 'class A { m(@d a, b?, c: C = f<T>(1)) {} }'];
  for (const [path, , text] of [...PAIRS, rare])
    expect(fieldsOf(new SourceFile(path, text).program), path).toBe(fieldsOf(parseSource(path, text, 0).program));
});
