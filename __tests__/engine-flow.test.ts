// The flow between passes: what is kept must answer as a fresh start does, and what overflows must be unknown.
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Layers } from '../lib/flow/layers';
import { Linker } from '../lib/flow/linker';
import { migrate } from '../lib/index';
import { Analysis, type Project } from '../lib/mcp/analysis';
import { descendantsOf, startOf, type Node } from '../lib/source/ast';
import { SourceFile, fileOf } from '../lib/source/source-file';
import { makeTree } from './project-tree';
import { MANIFEST, SERVER } from './small-server';

const PADDING = `// ${'Only large layers are worth keeping. '.repeat(60)}\n`;
const FILES = {
  store: `${PADDING}import { tools } from 'tools'; import * as all from 'main';
    export const kept = []; export const keep = item => (kept.push(item), item.run?.(all, tools), item);
    export class Base { constructor(value) { this.value = value; } }`,
  tools: `${PADDING}import { z } from 'zod'; import { keep } from 'store';
    export const tools = [keep({ schema: z.string(), run: (args, extra) => keep(extra) })];`,
  main: `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { Base, keep } from 'store'; import { tools } from 'tools';
    export const server = keep(new McpServer({}));
    class Own extends Base {} new Own(server); Object.assign(tools[0], { more: server });
    ${Array.from({ length: 14 }, (_, i) => `keep({ run: () => ${i} });`).join('')}
    for (const tool of tools) server.registerTool('a', { inputSchema: tool.schema }, tool.run);`,
};
const EDITS: [keyof typeof FILES, string, string][] = [
  ['main', 'keep(new McpServer({}))', 'new McpServer({})'],
  ['main', 'new Own(server)', 'keep(unknown.of(new Own("text")))'],
  ['tools', 'keep(extra)', 'extra'],
  ['main', 'tool.run)', '(a, b) => keep(b))'],
  ['store', 'kept.push(item), ', ''],
  ['tools', "import { z } from 'zod';", 'const z = {};'],
  ['main', 'export const server', 'const server'],
];

const PROJECT = {
  resolve: (_from, specifier) => (specifier in FILES ? { path: specifier } : { module: specifier }),
} as Project;

const placeOf = (node?: Node): string => (node ? `${fileOf(node).path}:${startOf(node)}` : '');

/** All that the flow says of every node, in the order in which it says it. */
function answersOf({ flow, files }: Analysis): string[] {
  const describe = (value: object): string =>
    JSON.stringify(value, (_key, part) => (part?.type && 'start' in part ? placeOf(part) : part));
  const nodes = files.flatMap(({ program }) => descendantsOf(program));
  return [
    ...flow.sdkCalls.map(({ node, name }) => `${placeOf(node)} ${name}`),
    ...nodes.map(node => describe([node, flow.knownValuesOf(node), flow.unknownsOf(node), flow.calleesOf(node)])),
  ];
}

test('after each edit, the flow answers as one that is made from nothing', () => {
  const link = vi.spyOn(Linker.prototype, 'link');
  const linked: string[][] = [];
  const files = Object.entries(FILES).map(([path, text]) => new SourceFile(path, text));
  let analysis = new Analysis(files, PROJECT);
  answersOf(analysis);
  for (const [path, from, to] of EDITS) {
    link.mockClear();
    analysis = analysis.after(new Set([path]), ({ text }) => new SourceFile(path, text.replace(from, to)));
    const answers = answersOf(analysis);
    linked.push(link.mock.calls.map(([file]) => file.path));
    expect(answers, to).toEqual(answersOf(new Analysis(analysis.files, PROJECT)));
  }
  expect(linked.slice(0, 5)).toEqual([['main'], ['main'], ['tools', 'main'], ['main'], ['store', 'tools', 'main']]);
});

test('an entangled file is migrated, and a handler that could not be followed is marked', async () => {
  const count = (length: number, make: (i: number) => string): string =>
    Array.from({ length }, (_, i) => make(i)).join('');
  const tangle = [
    `const all = [${count(1200, i => `(args, extra) => ${i},`)}];`,
    `let v0 = all[pick];${count(1200, i => `let v${i + 1} = v${i};`)}`,
    "server.registerTool('any', { inputSchema: z.object({}) }, v1200);",
  ];
  const root = makeTree({ 'package.json': MANIFEST, 'index.js': `${SERVER}${tangle.join('\n')}\n` });
  expect((await migrate({ path: root, only: ['handler-context'] })).failures).toEqual([]);
  const text = fs.readFileSync(`${root}/index.js`, 'utf8');
  expect(text).toContain('ctx.mcpReq.signal.throwIfAborted()');
  expect(text).toMatch(/TODO\(mcp-v2\/handler-context\): This may be more functions.*\n.*\n.*registerTool\('any'/);
});

test.each([
  ['a key is written later', 'later(() => { all[0].found = wanted; });'],
  ['a computed key is written later', 'later(() => { all[0][key] = wanted; });'],
  ['it is assigned later', 'later(() => Object.assign(all[0], { found: wanted }));'],
  ['it is spread', 'read({ ...{ found: wanted } });'],
])('a read from a crowd of objects finds what one of them has when %s', (_name, code) => {
  const crowd = `export const all = [{}]; export const read = object => object.found;
    ${'read({ other: 1 });'.repeat(40)} read(all[0]); ${'read({ other: 1 });'.repeat(40)}`;
  const main = `import { z } from 'zod'; import { all, read } from 'store'; function wanted() {} ${code}`;
  const files = [new SourceFile('store', crowd), new SourceFile('main', main)];
  const [read] = files[0].membersNamed('found');
  expect(new Analysis(files, PROJECT).flow.functionsOf(read)).toEqual(files[1].find('FunctionDeclaration'));
});

test('a stdio server that needs no adapter is analysed three times', async () => {
  const link = vi.spyOn(Layers.prototype, 'link');
  const root = makeTree({ 'package.json': MANIFEST, 'index.js': SERVER });
  const { changes } = await migrate({ path: root, dryRun: true });
  expect(changes.find(({ file }) => file === 'index.js')?.after).toContain('serveStdio(');
  expect(link).toHaveBeenCalledTimes(3);
});
