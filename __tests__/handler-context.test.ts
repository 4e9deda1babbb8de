import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { FILE_FIXTURES } from './fixture-list';
import {
  callText,
  connectHttp,
  connectStdio,
  ERAS,
  stage,
  stageFixture,
  startHttp,
  type Era,
  type Project,
} from './support';
import { CLIENT_INFO } from './support/messages';

const TOOLS = `
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

// JSON would hide the difference between null and undefined.
const show = (value: unknown) => JSON.stringify(value, (_key, part) => (part === undefined ? '(undefined)' : part));
const say = (value: unknown) => ({ content: [{ type: 'text' as const, text: show(value) }] });

export function build() {
  const server = new McpServer({ name: 'reader', version: '1.0.0' });
  const caller = () => server.server.getClientVersion()?.name;

  server.tool('request', async extra => {
    const { 'x-team': taken } = extra.requestInfo?.headers ?? {};
    const all = extra.requestInfo?.headers;
    return say({
      team: extra.requestInfo?.headers['x-team'],
      missing: extra.requestInfo?.headers['x-missing'],
      upperCase: extra.requestInfo?.headers['X-Team'],
      taken,
      listed: all && Object.keys(all).includes('x-team'),
      path: extra.requestInfo?.url?.pathname,
      tenant: extra.requestInfo?.url?.searchParams.get('tenant'),
    });
  });
  server.tool('private', async extra => say(extra.authInfo!.clientId));
  server.tool('client', async () => say([caller(), server.server.getClientCapabilities()?.experimental]));
  return server;
}
`;

const HTTP = `
import { createServer } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { build } from './tools.js';

createServer(async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await build().connect(transport);
  await transport.handleRequest(req, res);
}).listen(Number(process.env.PORT), '127.0.0.1');
`;

const STDIO = `
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { build } from './tools.js';

await build().connect(new StdioServerTransport());
`;

test('header and URL reads keep their values in both eras', async () => {
  const project = stage({ 'src/tools.ts': TOOLS, 'src/index.ts': HTTP });
  const connect = (url: string, era: Era) => connectHttp(`${url}?tenant=acme`, era, { headers: { 'x-team': 'blue' } });
  const original = await startHttp(project, 'src/index.ts');
  const before = await callText(await connect(original.url, '2025'), 'request');
  expect(JSON.parse(before)).toMatchObject({ team: 'blue', missing: '(undefined)', listed: true, tenant: 'acme' });

  await project.migrate();
  expect(project.typeErrors()).toEqual([]);
  const { url } = await startHttp(project, 'src/index.ts');
  for (const era of ERAS) {
    const client = await connect(url, era);
    expect(await callText(client, 'request'), era).toBe(before);
    await expect(callText(client, 'private'), era).rejects.toThrow();
  }
});

test('over stdio the client is still known, and the request still absent, in both eras', async () => {
  const project = stage({ 'src/tools.ts': TOOLS, 'src/index.ts': STDIO });
  const capabilities = { experimental: { colours: {} } };
  const answers = async (era: Era) => {
    const client = await connectStdio(project, 'src/index.ts', era, { capabilities });
    return [await callText(client, 'client'), await callText(client, 'request')] as const;
  };
  const before = await answers('2025');
  expect(JSON.parse(before[0])).toEqual([CLIENT_INFO.name, capabilities.experimental]);

  await project.migrate();
  expect(project.typeErrors()).toEqual([]);
  for (const era of ERAS) expect(await answers(era), era).toEqual(before);
});

test('the single-file fixtures compile once their imports have moved too', async () => {
  const fixtures = FILE_FIXTURES.filter(
    ({ id, input }) => ['handler-context', 'client-identity', 'mocks'].includes(id) && input.endsWith('.ts'),
  );
  const project = stage(
    Object.fromEntries(fixtures.map(({ name, input }) => [`${name}.ts`, readFileSync(input, 'utf8')])),
  );
  await project.migrate({ only: ['request-handlers', 'handler-context', 'client-identity', 'mocks', 'imports'] });
  // This one handler is left under a TODO.
  expect(project.typeErrors()).toEqual([expect.stringMatching(/destructuring\.ts:\d+: TS2339 Property 'signal'/)]);
});

async function passedTestsOf(project: Project): Promise<number> {
  project.write({ 'vitest.config.js': "export default { test: { exclude: ['**/*.jest.test.js'] } };\n" });
  const vitest = path.join(__dirname, '../node_modules/vitest/vitest.mjs');
  const args = [vitest, 'run', '--reporter=json', '--testTimeout=0', '--hookTimeout=0'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: project.root });
  return JSON.parse(stdout).numPassedTests;
}

test.each([
  ['handler-context/test-doubles', 4],
  ['mocks/tool-doubles', 4],
  ['mocks/automocks', 1],
  ['mocks/low-level-server', 2],
])('the tests of %s still pass after migrating', async (fixture, count) => {
  const project = stageFixture(fixture);
  await project.migrate();
  expect(await passedTestsOf(project)).toBe(count);
});
