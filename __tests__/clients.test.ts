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
