import { expect, test, vi } from 'vitest';
import { Layers } from '../lib/flow/layers';
import { migrate } from '../lib/index';
import { Splices } from '../lib/source/splices';
import { DEFAULT_MANIFEST } from './fixture-list';
import { makeTree } from './project-tree';

const serverWith = (tools: string) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'notes', version: '1.0.0' });
${tools}
`;

async function migrated(tools: string, options = {}) {
  const link = vi.spyOn(Layers.prototype, 'link');
  const path = makeTree({ 'package.json': DEFAULT_MANIFEST, 'server.ts': serverWith(tools) });
  const { changes } = await migrate({ path, dryRun: true, ...options });
  return { ...changes.find(({ file }) => file === 'server.ts'), analyses: link.mock.calls.length };
}

const READ = "server.tool('read', { id: z.string() }, (args, extra) => read(args, extra.signal));";

test('a registration, its schema and its context are rewritten on one analysis', async () => {
  const { after, transforms, analyses } = await migrated(READ);
  expect(after).toContain("'read', { inputSchema: z.object({ id: z.string() }) }, (args, ctx) =>");
  expect(after).toContain('read(args, ctx.mcpReq.signal)');
  expect(transforms).toEqual(['registration', 'input-schema', 'handler-context', 'imports']);
  // The code as it was, as the other transforms see it, and as it is in the end.
  expect(analyses).toBe(3);
});

test('a shape stays bare in a call that keeps its v1 form', async () => {
  const { after } = await migrated(READ, { only: ['input-schema', 'handler-context'] });
  expect(after).toContain("server.tool('read', { id: z.string() }, (args, ctx) =>");
});

test('a shape that is named as its key keeps the key', async () => {
  const { after } = await migrated("const inputSchema = { id: z.string() };\nserver.tool('read', inputSchema, read);");
  expect(after).toContain("server.registerTool('read', { inputSchema: z.object(inputSchema) }, read);");
});

test('edits that clash are made one after the other', async () => {
  const { after, analyses } = await migrated(
    "const Input = z.object({ id: z.string() });\nserver.tool('read', Input.shape, (args, extra) => read(extra.signal));",
  );
  expect(after).toContain("registerTool('read', { inputSchema: Input }, (args, ctx) => read(ctx.mcpReq.signal));");
  expect(analyses).toBe(4);
});

test.each([
  ['replace the same character', edit => edit.instead(3, 5, 'x'), true],
  ['add inside what the other replaces', edit => edit.before(3, 'x'), true],
  ['add to the end of what the other replaces', edit => edit.after(4, 'x'), true],
  ['add to the character that follows', edit => edit.before(4, 'x'), false],
  ['replace neighbours', edit => edit.instead(4, 5, 'x'), false],
])('whether splices clash that %s', (_name, change, clashes) => {
  const [first, second] = [new Splices('abcdef'), new Splices('abcdef')];
  first.instead(2, 4, '-');
  change(second);
  expect([first.clashesWith(second), second.clashesWith(first)]).toEqual([clashes, clashes]);
});
