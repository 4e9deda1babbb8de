// A package moves to zod 4 only where the analysis can tell that this changes nothing.
import { expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';

const HEAD = `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
const server = new McpServer({});
server.registerTool('a', { inputSchema: z.object({ a: z.string() }) }, () => {});
`;
const listing = (field: string): string =>
  `server.registerTool('b', { inputSchema: z.object({ b: ${field} }) }, () => {});`;
const ENV = 'const Env = z.record(z.string(), z.string());';

/** What keeps zod 3, which a second run must find too. */
async function obstaclesIn(code: string, files: Record<string, string> = {}): Promise<string[]> {
  const dependencies = { '@modelcontextprotocol/sdk': '^1.30.0', zod: '^3.25.0', kit: '^1.0.0' };
  const path = makeTree({ 'package.json': { type: 'module', dependencies }, 'index.ts': HEAD + code, ...files });
  const { findings } = await migrate({ path, only: ['zod'] });
  expect((await migrate({ path, only: ['zod'] })).changes, 'second run').toEqual([]);
  return findings.filter(({ rule }) => rule === 'zod-kept').map(({ obstacle }) => obstacle);
}

test.for<[string, string, Record<string, string>?]>([
  ['comes from a library', `import { Id } from 'kit'; ${listing('z.array(Id)')}`],
  ['could not be found or read', `import { Id } from './generated.js'; ${listing('Id')}`],
  ['A schema', `server.registerTool('b', { inputSchema: eval(process.argv[2]) }, () => {});`],
  ['goes to a module that could not be read', `import { show } from './generated.js'; show(z.string());`],
  ['job.ts uses zod and could not be read', '', { 'job.ts': "import { z } from 'zod'; const = ;" }],
  ['Form.vue uses zod and could not be read', '', { 'Form.vue': "<script>import { z } from 'zod';</script>" }],
  ['is returned unparsed', `import { limit } from 'kit'; ${listing('z.number().default(limit)')}`],
  ['is returned unparsed', `const D = { n: 1 }; D.n = 0; ${listing('z.number().min(1).default(D.n)')}`],
  ['may not be a finite number', listing('z.string().max(Number(process.env.MAX))')],
  ['options that zod 4 ignores', `import { options } from 'kit'; ${listing('z.string(options)')}`],
  ['is not known to mean the same', listing('z.string()[process.argv[2]]()')],
  ['may be given process.env', `${ENV} Env.parse(process.env);`],
  ['may be given process.env', `${ENV} class Bag {} Env.parse(new Bag());`],
  ['may be given Infinity', 'z.object({ n: z.number() }).parse({ n: Infinity });'],
  ['in an output schema', `${ENV} server.registerTool('b', { outputSchema: z.object({ Env }) }, () => {});`],
  ['may be read from a ZodError', 'const show = e => e.errors; try { z.string().parse(1); } catch (e) { show(e); }'],
  ['may be read from a ZodError', 'z.string().parseAsync(1).catch(({ errors }) => errors);'],
])('zod 3 stays: %s (%#)', async ([reason, code, files]) => {
  expect(await obstaclesIn(code, files)).toEqual([expect.stringContaining(reason)]);
});

test('what can be followed moves', async () => {
  const code = `
    import { LIMITS, MAX, Shelf } from './settings/index.js';
    ${ENV}
    const Book = z.object({ title: z.string(), year: z.number() });
    const paged = shape => z.object({ ...shape, size: z.number().int().min(1).max(MAX).default(LIMITS.page) });
    ${listing('paged(Book.extend({ shelf: z.nativeEnum(Shelf).default(Shelf.New) }).omit({ year: true }).shape)')}
    const reply = await (await fetch('http://localhost')).json();
    console.log(reply.errors, Env.parse(reply.data), Env.parse(JSON.parse('{}')));
  `;
  const files = {
    'settings/index.ts': "export * from './limits.js';",
    'settings/limits.ts': "export const MAX = 10 * 10, LIMITS = { page: 20 }; export enum Shelf { New = 'new' }",
  };
  expect(await obstaclesIn(code, files)).toEqual([]);
});
