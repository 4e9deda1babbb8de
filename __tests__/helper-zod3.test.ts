import { expect, test } from 'vitest';
import { z } from 'zod';
import { z as v3 } from 'zod/v3';
import { zod3 } from '../lib/features/zod/helper/zod3';
import { helperFile } from './helper-project';
import { connectStdio, ERAS, stage, ZOD_3_MANIFEST, type AnyClient } from './support';

const CATALOGUE = `
import { z } from 'zod';

export function fill(server, adapt, completable) {
  const echo = args => ({ content: [{ type: 'text', text: JSON.stringify(args) }] });
  let checks = 0;
  const point = z.object({ x: z.number().int() }).describe('A point');
  const inputs = {
    shape: {
      name: z.string().min(1).describe('Who'),
      since: z.coerce.date().optional(),
      limit: z.number().default(10).optional(),
      page: z.number().default(1),
      extra: z.any(),
      from: point.optional(),
      to: point.optional(),
      size: z.string().transform(text => text.length).pipe(z.number()).optional(),
    },
    empty: {},
    object: z.object({ name: z.string() }).passthrough(),
    refined: z.object({ name: z.string() }).refine(({ name }) => name !== 'Ann'),
    union: z.union([z.object({ name: z.string() }), z.object({ id: z.number() })]),
    counted: { name: z.string().transform(async () => ++checks) },
  };
  for (const [name, input] of Object.entries(inputs)) server.registerTool(name, { inputSchema: adapt(input) }, echo);
  server.registerTool('none', { inputSchema: adapt(undefined) }, () => echo('no arguments'));
  server.registerTool('output', { outputSchema: adapt({ total: z.number().default(0) }) }, () => ({
    content: [],
    structuredContent: { total: 3 },
  }));

  const argsSchema = adapt({
    city: completable(z.string().describe('Where'), start => [start + 'is']),
    tone: completable(z.string().optional(), () => ['dry']),
  });
  server.registerPrompt('tour', { argsSchema }, args => ({ messages: [{ role: 'user', content: echo(args).content[0] }] }));
}
`;

const ON_V1 = `
import { completable } from '@modelcontextprotocol/sdk/server/completable.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { fill } from './catalogue.js';

const server = new McpServer({ name: 'old', version: '1.0.0' });
fill(server, source => source, completable);
await server.connect(new StdioServerTransport());
`;

const ON_V2 = `
import { completable, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { fill } from './catalogue.js';
import { zod3 } from './mcp-compat.js';

serveStdio(() => {
  const server = new McpServer({ name: 'new', version: '1.0.0' });
  fill(server, zod3, completable);
  return server;
});
`;

const TYPED = `
import { McpServer, type ToolCallback } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { zod3, type Zod3 } from './mcp-compat.js';

const server = new McpServer({ name: 'typed', version: '1.0.0' });
const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
const shape = { name: z.string(), age: z.number().optional(), at: z.string().transform(text => new Date(text)) };
const greet = (person: { name: string; age: number | undefined; at: Date }) => say(person.name);

server.registerTool('shape', { inputSchema: zod3(shape) }, args => greet(args));
server.registerTool('refined', { inputSchema: zod3(z.object(shape).refine(Boolean)) }, ({ name }) => say(name));
server.registerTool('output', { outputSchema: zod3(shape) }, () => ({ ...say(''), structuredContent: {} }));
server.registerTool('untyped', { inputSchema: zod3(JSON.parse('{}')) }, args => say(args.name));
server.registerPrompt('prompt', { argsSchema: zod3(shape) }, ({ name }) => ({ description: name, messages: [] }));
// @ts-expect-error The arguments keep their types.
server.registerTool('wrong', { inputSchema: zod3(shape) }, ({ age }) => say(age));

export function addAny(source: z.ZodRawShape | z.ZodTypeAny | undefined) {
  server.registerTool('any', { inputSchema: zod3(source) }, () => say(''));
}
export function addShape<Shape extends z.ZodRawShape>(fields: Shape, run: ToolCallback<Zod3<Shape>>) {
  server.registerTool('generic', { inputSchema: zod3(fields) }, run);
}
export function addObject<Shape extends z.ZodRawShape>(fields: Shape, run: ToolCallback<Zod3<z.ZodObject<Shape>>>) {
  server.registerTool('generic', { inputSchema: zod3(z.object(fields)) }, run);
}
addShape(shape, greet);
addObject(shape, ({ name }) => say(name));
`;

async function observe(client: AnyClient) {
  const { tools } = await client.listTools();
  const calls = [];
  for (const { name } of tools) {
    for (const args of [{ name: 'Bo', since: '2020-01-02', size: 'abc', unknown: 1 }, { name: 'Ann' }, {}]) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      calls.push(isError ? `${name} refuses` : { content, structuredContent });
    }
  }
  const complete = async (name: string) =>
    (await client.complete({ ref: { type: 'ref/prompt', name: 'tour' }, argument: { name, value: 'Par' } })).completion;
  return {
    schemas: tools.map(({ inputSchema, outputSchema }) => ({ inputSchema, outputSchema })),
    calls,
    prompts: (await client.listPrompts()).prompts,
    messages: (await client.getPrompt({ name: 'tour', arguments: { city: 'Oslo' } })).messages,
    completions: [await complete('city'), await complete('tone')],
  };
}

test('schemas list, validate and complete as they did under SDK 1.x', async () => {
  const project = stage({
    'package.json': ZOD_3_MANIFEST,
    'catalogue.js': CATALOGUE,
    'old.js': ON_V1,
    'new.js': ON_V2,
    'mcp-compat.ts': helperFile(['zod3']),
  });
  const before = await observe(await connectStdio(project, 'old.js', '2025'));
  expect(before.calls).toContain('refined refuses');
  expect(before.completions).toMatchObject([{ values: ['Paris'] }, { values: ['dry'] }]);
  for (const era of ERAS) expect(await observe(await connectStdio(project, 'new.js', era))).toEqual(before);
});

test('handlers keep the types of their arguments', () => {
  const files = { 'package.json': ZOD_3_MANIFEST, 'typed.ts': TYPED, 'mcp-compat.ts': helperFile(['zod3', 'Zod3']) };
  expect(stage(files).typeErrors()).toEqual([]);
});

test('what is not zod 3 passes through', () => {
  for (const source of [undefined, z.object({}), { name: z.string() }, zod3({ name: v3.string() })]) {
    expect(zod3(source)).toBe(source);
  }
});

test('an adapted schema still parses as itself, and the original is untouched', async () => {
  const schema = v3.object({ isbn: v3.string() });
  const standard = schema['~standard'];
  const adapted = zod3(schema) as unknown as typeof schema;
  expect((await adapted.safeParseAsync({})).error?.issues[0]?.path).toEqual(['isbn']);
  expect([adapted.parse({ isbn: '1' }), adapted.shape]).toEqual([{ isbn: '1' }, schema.shape]);
  expect(schema['~standard']).toBe(standard);
});
