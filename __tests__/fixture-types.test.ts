// What the codemod writes has to compile. A type error may stay only in a statement that has a TODO above it.
import fs from 'node:fs';
import { parseTsconfig } from 'get-tsconfig';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { groupBy } from '../lib/collections';
import { TODO_PREFIX } from '../lib/rules/markers';
import { PROJECT_FIXTURES, readTree } from './fixture-list';
import { Project } from './support';
import { describeError, typeCheck } from './support/typescript';

const FIXTURES = PROJECT_FIXTURES.filter(({ input }) =>
  Object.keys(readTree(input)).some(name => /\.[cm]?tsx?$/.test(name)),
);
/** A fixture may import a library that the checkout does not install. */
const MISSING_LIBRARY = /(Cannot find|declaration file for) module '(?!\.|@modelcontextprotocol\/|zod)/;

const projects = new Map<string, Project>();
const failures = new Map<string, unknown>();
let errors: ts.Diagnostic[];

beforeAll(async () => {
  for (const { name, input, options } of FIXTURES) {
    const project = new Project(readTree(input), options);
    projects.set(name, project);
    await project.migrate().catch(error => failures.set(name, error));
  }
  errors = [...groupBy([...projects.values()], programOf).values()].flatMap(group =>
    typeCheck(
      group.flatMap(project => project.typeScriptFiles()),
      optionsOf(group[0]),
    ),
  );
}, 900_000);

afterAll(() => projects.forEach(project => project.remove()));

test.for(FIXTURES.map(({ name }) => name))('%s', name => {
  expect(failures.get(name)).toBeUndefined();
  const root = `${projects.get(name)!.root}/`;
  const unexcused = errors.filter(error => (error.file?.fileName.startsWith(root) ?? true) && !isUnderTodo(error));
  const described = unexcused.map(error => describeError(error).replaceAll(root, ''));
  expect(described.filter(text => !MISSING_LIBRARY.test(text))).toEqual([]);
});

/** Loading the SDK's types takes seconds, so projects share a program unless their set-up or declarations differ. */
function programOf(project: Project): string {
  const hasOwnSetUp = project.list().some(name => name === 'tsconfig.json' || name.endsWith('.d.ts'));
  return hasOwnSetUp ? project.root : String(fs.existsSync(`${project.root}/node_modules/zod`));
}

function optionsOf({ root }: Project): object {
  const own = fs.existsSync(`${root}/tsconfig.json`) ? parseTsconfig(`${root}/tsconfig.json`).compilerOptions : {};
  const { module = 'nodenext', moduleResolution, paths, baseUrl = '.', jsx, experimentalDecorators } = own ?? {};
  const resolution = { module, moduleResolution, paths, baseUrl: paths && `${root}/${baseUrl}` };
  return { ...resolution, jsx, experimentalDecorators, moduleDetection: 'force' };
}

function isUnderTodo({ file, start = 0 }: ts.Diagnostic): boolean {
  const holdsError = (node: ts.Node): boolean => node.getStart(file) <= start && start < node.end;
  const hasTodo = (node: ts.Node): boolean => file!.text.slice(node.pos, node.getStart(file)).includes(TODO_PREFIX);
  const search = (node: ts.Node): boolean => holdsError(node) && (hasTodo(node) || !!node.forEachChild(search));
  return file?.forEachChild(search) ?? false;
}
