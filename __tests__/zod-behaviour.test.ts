import { expect, test } from 'vitest';
import { callText, connectStdio, ERAS, stage, stageFixture, ZOD_3_MANIFEST, type Era, type Project } from './support';

const serverWith = (fields: string): string => `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'library', version: '1.0.0' });
server.tool('lend', { title: z.string().describe('A title'), ${fields} }, async args => ({
  content: [{ type: 'text', text: JSON.stringify(args) }],
}));
await server.connect(new StdioServerTransport());
`;

async function observe(project: Project, era: Era, args: Record<string, unknown>) {
  const client = await connectStdio(project, 'index.js', era);
  const [tool] = (await client.listTools()).tools;
  const { properties, required } = tool!.inputSchema;
  return { properties, required, answer: await callText(client, 'lend', args) };
}

test.for([
  {
    outcome: 'stays on zod 3',
    range: '^3.25.76',
    fields: 'due: z.coerce.date(), card: z.string().uuid(), note: z.any(), days: z.number().default(14).optional()',
    args: { title: 'Emma', due: '2026-01-02', card: '12345678-1234-1234-1234-123456789012' },
  },
  {
    outcome: 'moves to zod 4',
    range: '^4.2.0',
    fields: "days: z.number().max(28).default(14), shelf: z.enum(['new', 'old']).describe('Where').optional()",
    args: { title: 'Emma', unasked: true },
  },
])('a project that $outcome lists and answers as before', async ({ range, fields, args }) => {
  const project = stage({ 'package.json': ZOD_3_MANIFEST, 'index.js': serverWith(fields) });
  const before = await observe(project, '2025', args);
  expect(before.answer).toContain('"title":"Emma"');

  await project.migrate();
  expect(JSON.parse(project.read('package.json')).dependencies.zod).toBe(range);
  expect(await observe(project, '2025', args)).toEqual(before);
  expect(await observe(project, '2026', args)).toEqual(before);
});

test('--zod upgrade keeps the messages that a schema gives', async () => {
  const fields = "days: z.number({ required_error: 'How long?', invalid_type_error: 'In days' }).min(1, 'Too short')";
  const project = stage({ 'package.json': ZOD_3_MANIFEST, 'index.js': serverWith(fields) });
  await project.migrate({ zod: 'upgrade' });
  const client = await connectStdio(project, 'index.js', '2025');
  const answerTo = (days?: unknown): Promise<string> => callText(client, 'lend', { title: 'Emma', days });
  await expect(answerTo()).rejects.toThrow('How long?');
  await expect(answerTo('two')).rejects.toThrow('In days');
  await expect(answerTo(0)).rejects.toThrow('Too short');
});

test('the note names what keeps zod 3', async () => {
  const project = stage({ 'package.json': ZOD_3_MANIFEST, 'index.js': serverWith('card: z.string().uuid()') });
  const { findings } = await project.migrate({ dryRun: true });
  const notes = findings.filter(({ rule }) => rule === 'zod-kept').map(({ obstacle }) => obstacle);
  expect(notes).toEqual([expect.stringMatching(/\.uuid\(\) accepts only RFC 9562 .*\(index\.js:\d+\)/)]);
});

test.for([
  ['a default in an output schema', 'const config = { outputSchema: { days: z.number().default(14) } };'],
  ['a config that a library gets too', 'const config = { inputSchema: { id: z.string() } };\ndocument(config);'],
  [
    'a date in a shared config',
    'const config = { inputSchema: { due: z.date() } };\nconsole.error(config.inputSchema);',
  ],
])('%s still keeps zod 3 in a second run', async ([, config]) => {
  const source = `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { document } from 'doc-kit';
import { z } from 'zod';
${config}
new McpServer({}).registerTool('lend', config, () => ({ content: [] }));
`;
  const project = stage({ 'package.json': ZOD_3_MANIFEST, 'index.js': source });
  await project.migrate();
  expect(project.read('index.js')).toContain('zod3(');
  expect((await project.migrate()).changes).toEqual([]);
});

test('a tuple in an output schema, and zod/mini, work for clients of both eras', async () => {
  const project = stageFixture('zod/old-listing');
  await project.migrate();
  for (const era of ERAS) {
    const client = await connectStdio(project, 'src/index.ts', era);
    // A client checks results against the schemas that it has listed.
    await client.listTools();
    expect(await callText(client, 'route', { from: [1, 2] })).toBe('found');
    expect(await callText(client, 'double', { n: 2 })).toBe('4');
    expect(await callText(client, 'shout', { name: 'oslo' })).toBe('OSLO');
  }
});

test('a tuple in an output schema changes adapters when its package moves to zod 4', async () => {
  const source = `${serverWith('')}server.registerTool('at', { outputSchema: { at: z.tuple([z.number()]) } }, () => {});`;
  const project = stage({ 'package.json': ZOD_3_MANIFEST, 'index.js': source });
  await project.migrate({ only: ['registration', 'input-schema', 'zod'] });
  expect(project.read('index.js')).toContain('outputSchema: zod3(');
  await project.migrate({ only: ['zod'], zod: 'upgrade' });
  expect(project.read('index.js')).toContain('outputSchema: zod4(');
});
