import path from 'node:path';
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { readTree } from './fixture-list';
import { makeTree } from './project-tree';
import { MANIFEST } from './small-server';

const COMPONENTS = readTree(path.join(__dirname, '../__testfixtures__/imports/components/input'));

async function dryRun(files: Record<string, string>, target = '.', ignore: string[] = []) {
  return migrate({ path: `${makeTree({ 'package.json': MANIFEST, ...files })}/${target}`, dryRun: true, ignore });
}

const lineOf = (text: string | undefined, line: number) => text?.split('\n')[line - 1];

test('findings name the line of the component, before and after', async () => {
  const { findings, changes } = await dryRun(COMPONENTS);
  const clients = findings.filter(({ rule }) => rule === 'client-negotiation');
  expect(clients).toHaveLength(4);
  for (const { file, line, lineBefore } of clients) {
    const change = changes.find(each => each.file === file);
    expect(lineOf(change?.after, line)).toContain('new Client(');
    expect(lineOf(change?.before, lineBefore)).toContain('new Client(');
  }
});

test('CRLF and a BOM give the same result', async () => {
  const save = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const afters = async (files: Record<string, string>) =>
    (await dryRun(files)).changes.filter(({ file }) => file in files).map(({ after }) => after);
  const saved = Object.fromEntries(Object.entries(COMPONENTS).map(([name, text]) => [name, save(text)]));
  expect(await afters(saved)).toEqual((await afters(COMPONENTS)).map(save));
});

test('a component can be the path, or be left out', async () => {
  const changed = async (target: string, ignore?: string[]) =>
    (await dryRun(COMPONENTS, target, ignore)).changes.map(({ file }) => file);
  expect(await changed('src/Tools.vue')).toEqual(['package.json', 'src/Tools.vue']);
  expect(await changed('.', ['*.vue', '*.svelte'])).toEqual(['package.json', 'src/tools.astro']);
});

test('a script that does not parse is named by its line in the component', async () => {
  const script = "import '@modelcontextprotocol/sdk/types.js';\nconst = ;";
  const { failures } = await dryRun({ 'A.vue': `<template>\n</template>\n<script>\n\n${script}\n</script>\n` });
  expect(failures).toMatchObject([{ file: 'A.vue', line: 6 }]);
});

test('a place in a text is that in the component', async () => {
  const { findings } = await dryRun({
    'src/index.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { since } from './Form.svelte';
new McpServer(info).tool('find', { since }, run);
`,
    'src/Form.svelte': `<p>Since</p>

<script module>
  import { z } from 'zod';
  export const since = z.coerce.date();
</script>
`,
    'package.json': JSON.stringify({ ...MANIFEST, dependencies: { ...MANIFEST.dependencies, zod: '^3.25.76' } }),
  });
  expect(findings.map(({ obstacle }) => obstacle).join()).toContain('src/Form.svelte:5');
});
