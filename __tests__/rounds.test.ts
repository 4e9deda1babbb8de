import { expect, test, vi } from 'vitest';
import { completeStdio } from '../lib/features/stdio';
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
  const link = vi.spyOn(Layers.prototype, 'link').mockClear();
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

test("a client's calls are rewritten on that analysis too", async () => {
  const { after, transforms, analyses } = await migrated(`${READ}
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';

const client = new Client({ name: 'relay', version: '1.0.0' });
export const call = params => client.callTool(params, CallToolResultSchema);
export const page = cursor => client.listPrompts({ cursor });`);
  expect(after).toContain('client.callTool(params);');
  expect(after).toContain("client.request({ method: 'prompts/list', params: { cursor } })");
  expect(transforms).toEqual(expect.arrayContaining(['registration', 'result-schemas', 'client-lists']));
  expect(analyses).toBe(3);
});

const STDIO = "import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';";

test('a transport of the project gets its input when the server is served', async () => {
  const { after, analyses } = await migrated(`${READ}
${STDIO}

export async function main() {
  const transport = new StdioServerTransport();
  transport.onclose = () => console.error('closed');
  await server.connect(transport);
}`);
  expect(after).toContain('new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }))');
  expect(analyses).toBe(3);
});

test('a pass that was wrongly left out gives the same result, later', async () => {
  const greeting = `${STDIO}
server.server.oninitialized = () => greet(server.server.getClientVersion());
await server.connect(new StdioServerTransport());`;
  const right = await migrated(greeting);
  expect(right.after).toContain('initializeOnFirstRequest');
  vi.spyOn(completeStdio, 'isLikelyNeeded').mockReturnValueOnce(false);
  const wrong = await migrated(greeting);
  expect(wrong.after).toBe(right.after);
  expect(wrong.analyses).toBeGreaterThan(right.analyses);
});

const sseApp = (ofApp: string, ofMessages: string) => `import cors from 'cors';
import express from 'express';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';

const app = express();
const transports = new Map();
${ofApp}
app.get('/sse', async (req, res) => {
  const transport = new SSEServerTransport('/messages', res);
  transports.set(transport.sessionId, transport);
  res.on('close', () => transports.delete(transport.sessionId));
  await new McpServer({ name: 'notes', version: '1.0.0' }).connect(transport);
});
app.post('/messages', ${ofMessages}async (req, res) => {
  await transports.get(req.query.sessionId).handlePostMessage(req, res);
});`;
const CORS = "cors({ allowedHeaders: ['Content-Type'] })";

test('a CORS list is extended on the analysis that switches its route', async () => {
  const { after, analyses } = await migrated(sseApp(`app.use(${CORS});`, ''));
  expect(after).toContain('only2026');
  expect(after).toContain("'Mcp-Method'");
  expect(analyses).toBe(2);
});

test('a CORS list that a new route copies is extended in both places', async () => {
  const { after } = await migrated(sseApp('', `${CORS}, `));
  expect(after.match(/allowedHeaders/g)).toHaveLength(2);
  expect(after.match(/'Mcp-Method'/g)).toHaveLength(2);
});

test.each([
  ['replaces its first character', edit => edit.instead(1, 3, 'x'), true],
  ['adds in front of its first character', edit => edit.before(2, 'x'), true],
  ['adds behind its last character', edit => edit.after(4, 'x'), true],
  ['adds behind the character before it', edit => edit.after(2, 'x'), false],
  ['adds in front of the character after it', edit => edit.before(4, 'x'), false],
  ['replaces a neighbour', edit => edit.instead(4, 5, 'x'), false],
])('whether a splice touches a range if it %s', (_name, change, touches) => {
  const splices = new Splices('abcdef');
  change(splices);
  expect(splices.touches(2, 4)).toBe(touches);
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
