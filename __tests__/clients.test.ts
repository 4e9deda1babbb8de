// Runs client code before and after its migration, against servers in the same process or a child of it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { stage, type Project } from './support';

async function outputOf(project: Project): Promise<string[]> {
  const { stdout } = await promisify(execFile)(process.execPath, [project.build('client.js')]);
  return stdout.trim().split('\n');
}

async function expectSameOutput(source: string, expected: string[]): Promise<void> {
  const project = stage({ 'client.js': source });
  expect(await outputOf(project)).toEqual(expected);
  await project.migrate();
  expect(project.read('client.js')).not.toMatch(/@modelcontextprotocol\/sdk|TODO/);
  expect(await outputOf(project)).toEqual(expected);
}

const FAILURES = `
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js';

const about = { name: 'test', version: '1.0.0' };
const server = new Server(about, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  if (params.name === 'refuse') throw new McpError(ErrorCode.InvalidParams, 'No');
  if (params.name === 'quit') await server.close();
  return new Promise(() => {});
});

function isTimeout(error) {
  if (error instanceof McpError) {
    if (error.code === ErrorCode.RequestTimeout) return true;
  }
  return false;
}

function report(error) {
  if (error instanceof McpError) console.log(isTimeout(error) ? 'timeout' : 'other MCP error');
  else if (error instanceof StreamableHTTPError) console.log('HTTP', error.code);
  else console.log('unknown');
}

const [near, far] = InMemoryTransport.createLinkedPair();
const client = new Client(about);
await server.connect(far);
await client.connect(near);
await client.callTool({ name: 'wait' }, undefined, { timeout: 10 }).catch(report);
await client.callTool({ name: 'refuse' }).catch(report);
await client.callTool({ name: 'quit' }).catch(report);

const fetch = async () => new Response('Gone', { status: 404 });
await new Client(about).connect(new StreamableHTTPClientTransport(new URL('https://mcp.test'), { fetch })).catch(report);
`;

test('a client still tells a timeout, other MCP errors and an HTTP status apart', () =>
  expectSameOutput(FAILURES, ['timeout', 'other MCP error', 'other MCP error', 'HTTP 404']));

const REFRESH = `
import { refreshAuthorization } from '@modelcontextprotocol/sdk/client/auth.js';
import { InvalidGrantError, OAuthError } from '@modelcontextprotocol/sdk/server/auth/errors.js';

for (const code of ['invalid_grant', 'invalid_scope']) {
  const fetchFn = async () => Response.json({ error: code }, { status: 400 });
  try {
    await refreshAuthorization('https://login.test', { clientInformation: { client_id: 'a' }, refreshToken: 'b', fetchFn });
  } catch (error) {
    if (error instanceof InvalidGrantError) console.log('log in again');
    else if (error instanceof OAuthError) console.log(error.errorCode);
  }
}
`;

test('a client still recognises OAuth errors', () => expectSameOutput(REFRESH, ['log in again', 'invalid_scope']));

const SERVER = `
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(({ era }) => {
  const server = new McpServer({ name: 'eras', version: '1.0.0' });
  server.registerTool('era', {}, () => ({ content: [{ type: 'text', text: era }] }));
  return server;
});
`;

const ASKS_FOR_ERA = `
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const client = new Client({ name: 'test', version: '1.0.0' }, { capabilities: {} });
const args = [fileURLToPath(new URL('server.js', import.meta.url))];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));
console.log((await client.callTool({ name: 'era' })).content[0].text);
await client.close();
`;

test.for([
  { clientNegotiation: undefined, era: 'legacy', notes: 1 },
  { clientNegotiation: 'auto', era: 'modern', notes: 0 },
  { clientNegotiation: 'pin', era: 'modern', notes: 0 },
] as const)('negotiation $clientNegotiation reaches the $era era', async ({ clientNegotiation, era, notes }) => {
  const project = stage({ 'client.js': ASKS_FOR_ERA, 'server.js': SERVER });
  const { findings } = await project.migrate({ clientNegotiation });
  expect(findings.filter(({ rule }) => rule === 'client-negotiation')).toHaveLength(notes);
  expect(await outputOf(project)).toEqual([era]);
});

/** A server that was written without the SDK, on a transport in this process. */
const PEER = `
function peer(capabilities, answers) {
  const serverInfo = { name: 'peer', version: '1.0.0' };
  const all = { initialize: () => ({ protocolVersion: '2025-06-18', capabilities, serverInfo }), ...answers };
  return {
    async start() {},
    async close() {},
    async send({ id, method, params }) {
      const reply = all[method] ? { result: all[method](params) } : { error: { code: -32601, message: 'No such method' } };
      if (id !== undefined) queueMicrotask(() => this.onmessage({ jsonrpc: '2.0', id, ...reply }));
    },
  };
}

const pages = (key, count, item) => params => {
  const page = Number(params?.cursor ?? 0);
  return { [key]: [item], nextCursor: page < count - 1 ? String(page + 1) : undefined };
};
`;

const LISTS = `
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { z } from 'zod';
${PEER}
const about = { name: 'test', version: '1.0.0' };

const browser = new Client(about);
const resources = pages('resources', 70, { uri: 'a://b', name: 'b' });
await browser.connect(peer({}, { 'resources/list': resources, 'tools/call': () => ({ content: [{ type: 'table' }] }) }));
const first = await browser.listResources();
console.log(first.resources.length, first.nextCursor);
console.log(await browser.listPrompts().catch(({ code }) => code));
const Lenient = z.object({ content: z.array(z.object({ type: z.string() })) });
console.log((await browser.callTool({ name: 'chart' }, Lenient)).content[0].type);

const agent = new Client(about);
const tool = { name: 'sum', inputSchema: { type: 'object' }, outputSchema: { type: 'object', required: ['sum'] } };
const answers = {
  'tools/list': params => pages('tools', 70, { ...tool, title: params?.cursor })(params),
  'tools/call': () => ({ content: [], structuredContent: {} }),
  'prompts/list': () => ({ prompts: [] }),
};
await agent.connect(peer({ tools: {} }, answers));
let [cursor, count] = [undefined, 0];
do {
  const page = await agent.listTools({ cursor });
  count += page.tools.length;
  cursor = page.nextCursor;
} while (cursor);
console.log(count, (await agent.listPrompts()).prompts.length);
console.log(await agent.callTool({ name: 'sum' }).catch(() => 'result refused'));
`;

test('a client keeps its pages, its lenient schema, its check of results and its stdout', () =>
  expectSameOutput(LISTS, ['1 1', '-32601', 'table', '70 0', 'result refused']));

const STATUSES = `
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const isRefusal = error => error.code >= 400 && error.code < 500;

function advice(error) {
  switch (error.code) {
    case 404:
      return 'reconnect';
    default:
      return isRefusal(error) ? 'try SSE' : 'give up';
  }
}

for (const [status, headers] of [
  [404],
  [405],
  [500],
  [403, { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write"' }],
  [200, { 'content-type': 'text/html' }],
]) {
  const fetch = async () => new Response('No', { status, headers });
  try {
    await new Client({ name: 'test', version: '1.0.0' }).connect(new StreamableHTTPClientTransport(new URL('https://mcp.test'), { fetch }));
  } catch (error) {
    const next = advice(error);
    console.log(next, error instanceof StreamableHTTPError ? error.code : 'other');
  }
}
`;

test('an HTTP failure keeps its status in a range, a helper and a switch, whatever its class is now', () =>
  expectSameOutput(STATUSES, ['reconnect 404', 'try SSE 405', 'give up 500', 'try SSE 403', 'give up -1']));

const LOGIN = `
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const issuer = 'https://mcp.test';
const metadata = {
  issuer,
  authorization_endpoint: issuer + '/authorize',
  token_endpoint: issuer + '/token',
  response_types_supported: ['code'],
  authorization_response_iss_parameter_supported: true,
};
const replies = { '/.well-known/oauth-authorization-server': metadata, '/token': { access_token: 'a', token_type: 'Bearer' } };
const fetch = async url => Response.json(replies[new URL(url).pathname] ?? {}, { status: new URL(url).pathname in replies ? 200 : 404 });
const authProvider = {
  redirectUrl: 'https://app.test/back',
  clientMetadata: { redirect_uris: ['https://app.test/back'] },
  clientInformation: () => ({ client_id: 'desk' }),
  codeVerifier: () => 'verifier',
  tokens() {},
  saveTokens() {},
};

for (const sender of [issuer, 'https://other.test']) {
  const query = new URLSearchParams({ code: 'abc', iss: sender });
  const transport = new StreamableHTTPClientTransport(new URL(issuer + '/mcp'), { authProvider, fetch });
  console.log(await transport.finishAuth(query.get('code')).then(() => 'signed in', ({ name }) => name));
}
`;

test("a login still works where the server sends iss, and v2 refuses another server's callback", async () => {
  const project = stage({ 'client.js': LOGIN });
  expect(await outputOf(project)).toEqual(['signed in', 'signed in']);
  await project.migrate();
  expect(project.read('client.js')).not.toContain('TODO');
  expect(await outputOf(project)).toEqual(['signed in', 'IssuerMismatchError']);
});

test.for([
  { call: 'ping()', era: 'modern', todos: [] },
  { call: "setLoggingLevel('debug').catch(() => {})", era: 'legacy', todos: ['client-era'] },
])('a negotiating client that calls $call runs in the $era era', async ({ call, era, todos }) => {
  const client = ASKS_FOR_ERA.replace('console.log', `await client.${call};\nconsole.log`);
  const project = stage({ 'client.js': client, 'server.js': SERVER });
  const { findings } = await project.migrate({ clientNegotiation: 'auto' });
  expect(findings.flatMap(({ level, rule }) => (level === 'todo' ? [rule] : []))).toEqual(todos);
  expect(await outputOf(project)).toEqual([era]);
});

/** Each line prints something else under v2, which is why it is marked. */
const MARKED = `
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpError } from '@modelcontextprotocol/sdk/types.js';
${PEER}
const about = { name: 'test', version: '1.0.0' };
const server = new McpServer(about);
server.tool('weigh', () => ({ content: [] }));
server.resource('page', 'docs://page', () => Promise.reject(new McpError(-32002, 'Gone')));
const [near, far] = InMemoryTransport.createLinkedPair();
const [client, other] = [new Client(about), new Client(about)];
await server.connect(far);
await client.connect(near);
await other.connect(peer({}, { 'prompts/get': () => ({ messages: 1 }) }));

const fails = async name => (await client.callTool({ name })).isError;
console.log(await client.ping({ signal: AbortSignal.abort() }).catch(error => error.name === 'AbortError'));
console.log(await other.getPrompt({ name: 'a' }).catch(error => error.name === '$ZodError' || error.name === 'ZodError'));
console.log(await client.readResource({ uri: 'docs://page' }).catch(error => error.code === -32002));
console.log(await fails(process.argv[2] ?? 'wiegh').catch(() => false));
`;

test('an abort, a malformed result, the code -32002 and an unknown tool do change, and are marked', async () => {
  const project = stage({ 'client.js': MARKED });
  expect(await outputOf(project)).toEqual(Array(4).fill('true'));
  const { findings } = await project.migrate();
  expect(await outputOf(project)).toEqual(Array(4).fill('false'));
  const lines = project.read('client.js').split('\n');
  const marked = findings.filter(({ level }) => level === 'todo').sort((a, b) => a.line - b.line);
  expect(
    marked.map(({ line }) => /ProtocolError|isError|AbortError|ZodError|=== -32002/.exec(lines[line - 1]!)?.[0]),
  ).toEqual(['ProtocolError', 'isError', 'AbortError', 'ZodError', '=== -32002']);
});
