import { expect, test } from 'vitest';
import { ADVISED_ON } from '../lib/features/official/removed-helpers';
import { stage } from './support';

/** Each note as its rule and the line of code that it is about. */
async function notesOn(files: Record<string, string>): Promise<string[]> {
  const project = stage(files);
  const { findings } = await project.migrate({ only: ['notes', 'client-negotiation', 'official'] });
  return findings.map(({ rule, file, line }) => `${rule}: ${project.read(file).split('\n')[line - 1]?.trim()}`).sort();
}

const overStdio = (setUp = ''): string => `
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { search } from './search.js';
${setUp}
if (process.argv.includes('--help')) {
  console.log('usage');
  process.exit(0);
}
serveStdio(() => {
  const server = new McpServer({ name: 'a', version: '1' });
  server.registerTool('search', {}, search);
  return server;
});
console.log('ready');
`;

const SEARCH = `
export function search() {
  process.stdout.write('searching');
  console.info('found');
  return { content: [] };
}
`;

test('writes to stdout are noted once a file, in handlers and at start-up', async () => {
  expect(await notesOn({ 'index.js': overStdio(), 'search.js': SEARCH })).toEqual([
    "stdout: console.log('ready');",
    "stdout: process.stdout.write('searching');",
  ]);
});

test('a project that redirects console.log gets no note about it', async () => {
  const files = { 'index.js': overStdio('console.log = console.error;'), 'search.js': SEARCH };
  expect(await notesOn(files)).toEqual([]);
});

test('logging that is lost over HTTP, and each deprecated feature, is noted once', async () => {
  const source = `
import { McpServer, createMcpHandler } from '@modelcontextprotocol/server';

export default createMcpHandler(() => {
  const server = new McpServer({ name: 'a', version: '1' });
  server.registerTool('scan', {}, async () => {
    console.log('fine over HTTP');
    await server.sendLoggingMessage(begun);
    await server.server.listRoots();
    await server.sendLoggingMessage(done);
  });
  return server;
});
`;
  expect(await notesOn({ 'index.js': source })).toEqual([
    'deprecated: await server.sendLoggingMessage(begun);',
    'deprecated: await server.server.listRoots();',
    'logging: await server.sendLoggingMessage(begun);',
  ]);
});

test('on a route with sessions, only a message from outside a call is noted as lost', async () => {
  const source = (send: string): string => `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createServer } from 'node:http';

const open = new Map();
createServer(async (req, res) => {
  let transport = open.get(req.headers['mcp-session-id']);
  if (!transport) {
    const server = new McpServer({ name: 'a', version: '1' });
    server.registerTool('scan', {}, () => server.sendLoggingMessage({ level: 'info', data: 'scanning' }));
    transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: id => open.set(id, transport),
    });
    await server.connect(transport);
    ${send}
  }
  await transport.handleRequest(req, res);
}).listen(3000);
`;
  const lostIn = async (send: string): Promise<number> => {
    const { findings } = await stage({ 'index.js': source(send) }).migrate();
    return findings.filter(({ rule }) => rule === 'logging').length;
  };
  expect(await lostIn('')).toBe(0);
  expect(await lostIn("res.on('finish', () => server.sendLoggingMessage({ level: 'info', data: 'sent' }));")).toBe(1);
});

const CLIENT = `
import { Client, SSEClientTransport } from '@modelcontextprotocol/client';

const authProvider = {
  saveClientInformation() {},
};
const transport = new SSEClientTransport(url, { authProvider });
await new Client(about).connect(transport);
`;

test('a client is told what changed in auth, and that it is still on 2025', async () => {
  expect(await notesOn({ 'client.js': CLIENT })).toEqual([
    'auth: const transport = new SSEClientTransport(url, { authProvider });',
    'auth: saveClientInformation() {},',
    'client-negotiation: await new Client(about).connect(transport);',
    'deprecated: const transport = new SSEClientTransport(url, { authProvider });',
  ]);
});

test('tests get no notes', async () => {
  expect(await notesOn({ 'client.test.js': CLIENT })).toEqual([]);
});

test("frozen auth helpers and the official codemod's advice are noted at their imports", async () => {
  const auth = "import { requireBearerAuth } from '@modelcontextprotocol/server-legacy/auth';";
  const helper = "import { getSchemaDescription } from '@modelcontextprotocol/sdk/server/zod-compat.js';";
  expect(await notesOn({ 'index.js': `${auth}\n${helper}\n` })).toEqual([
    `auth: ${auth}`,
    `official-advice: ${helper}`,
  ]);
});

test('the official codemod has advice on each name that it is loaded for', async () => {
  const imports = [...ADVISED_ON].map(
    name => `import { ${name} } from '@modelcontextprotocol/sdk/server/zod-compat.js';`,
  );
  expect(await notesOn({ 'index.js': imports.join('\n') })).toEqual(
    imports.map(line => `official-advice: ${line}`).sort(),
  );
});
