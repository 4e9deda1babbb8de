import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../lib/index';
import { makeTree } from './project-tree';
import { ERAS, Project, callText, connectStdio } from './support';

const V1 = '@modelcontextprotocol/sdk';
const SERVER = '@modelcontextprotocol/server';
const MAKE = `import { McpServer } from '${V1}/server/mcp.js';
const make = () => new McpServer({ name: 'app', version: '1' });
`;

async function migrated(dependencies: Record<string, string>, files: Record<string, string | object>) {
  const manifest = { type: 'module', dependencies: { [V1]: '^1.32.0', zod: '^4.2.0', ...dependencies } };
  const root = makeTree({ 'package.json': manifest, ...files });
  const { changes, findings } = await migrate({ path: root });
  expect((await migrate({ path: root })).changes, 'second run').toEqual([]);
  const after = changes.find(({ file }) => file === 'package.json')?.after;
  return {
    findings,
    text: (name: string) => changes.find(({ file }) => file === name)?.after,
    dependencies: (after ? JSON.parse(after) : manifest).dependencies,
    obstacles: findings.filter(({ rule }) => rule === 'v1-library').map(({ obstacle }) => obstacle),
    moved: changes
      .filter(({ transforms, after }) => transforms.length > 0 && !after.includes(V1))
      .map(({ file }) => file),
  };
}

describe('a known library', () => {
  const SENTRY = "import * as Sentry from '@sentry/node';\nSentry.wrapMcpServerWithSentry(make());";
  const agents = (given: string) => `import { createMcpHandler } from 'agents/mcp';\ncreateMcpHandler(${given});`;
  const HANDLER = "import { createMcpHandler } from 'mcp-handler';\ncreateMcpHandler(server => {});";

  test.each([
    ['@sentry/node', '^9.46.0', SENTRY, 'Sentry 10.48.0'],
    ['agents', '^0.13.2', agents('make'), 'agents 0.20.1'],
    ['agents', '^0.21.0', agents('make()'), 'a function that makes a v2 server'],
    ['mcp-handler', '^1.1.0', HANDLER, 'mcp-handler 2.0.0'],
  ])('%s %s holds its code, and the TODO names the way out', async (name, range, code, advice) => {
    const { obstacles, moved } = await migrated({ [name]: range }, { 'a.js': MAKE + code });
    expect([obstacles, moved]).toEqual([[expect.stringContaining(advice)], []]);
  });

  test.each([
    ['@sentry/node', '10.54.0', SENTRY],
    ['agents', '^0.21.0', agents('() => make()')],
    ['mcp-handler', '^2.0.0', HANDLER],
  ])('%s %s takes v2, and holds nothing', async (name, range, code) => {
    const { moved, dependencies } = await migrated({ [name]: range }, { 'a.js': MAKE + code });
    expect([moved, dependencies[name]]).toEqual([['a.js'], range]);
  });

  test('is raised with its family where the call can stay', async () => {
    const before = { '@sentry/core': '10.30.0', '@sentry/node': '^10.30.0', '@sentry/vite-plugin': '^4.0.0' };
    const { moved, dependencies } = await migrated(before, { 'a.js': MAKE + SENTRY });
    expect(moved).toEqual(['a.js']);
    expect(dependencies).toMatchObject({ ...before, '@sentry/core': '^10.48.0', '@sentry/node': '^10.48.0' });
  });

  test('that pins an older v2 gets a note', async () => {
    const installed = { version: '0.21.0', peerDependencies: { [SERVER]: '2.0.0' } };
    const files = { 'a.js': MAKE + agents('make'), 'node_modules/agents/package.json': installed };
    const { findings } = await migrated({ agents: '^0.21.0' }, files);
    expect(findings).toMatchObject([{ obstacle: expect.stringContaining(`agents asks for ${SERVER} 2.0.0`) }]);
  });
});

describe('a library that only registers', () => {
  const APPS = '@modelcontextprotocol/ext-apps';
  const INSTALLED = { [`node_modules/${APPS}/package.json`]: { version: '1.2.2', peerDependencies: { [V1]: '^1' } } };
  const app = (callback: string) => `${MAKE}import { registerAppTool, registerAppResource } from '${APPS}/server';
import { z } from 'zod';
const server = make();
registerAppTool(server, 'chart', { inputSchema: { id: z.string() }, _meta: {} }, ${callback});
registerAppResource(server, 'view', 'ui://view', {}, uri => ({ contents: [{ uri: uri.href, text: '' }] }));
`;
  const PLAIN = app('({ id }, _extra) => ({ content: [{ type: "text", text: id }] })');
  const WITH_CONTEXT = app('(args, extra) => draw(args, extra.signal)');

  test('moves to its next major with its peers, and v1 goes', async () => {
    const { dependencies, moved, text } = await migrated(
      { [APPS]: '^1.2.0', zod: '^4.1.0' },
      { ...INSTALLED, 'a.js': PLAIN },
    );
    expect(moved).toEqual(['a.js']);
    expect(text('a.js')).toContain('inputSchema: z.object({ id: z.string() })');
    expect(dependencies).toEqual({
      '@modelcontextprotocol/client': '^2.6.0',
      '@modelcontextprotocol/core': '^2.6.0',
      [APPS]: '^2.0.0',
      [SERVER]: '^2.6.0',
      zod: '^4.2.0',
    });
  });

  test.each([
    ['zod 3', '^3.25.0', PLAIN],
    ['a callback that uses its context', '^4.2.0', WITH_CONTEXT],
    ['a callback out of sight', '^4.2.0', `import { draw } from 'charts';\n${app('draw')}`],
    ['another export', '^4.2.0', `${PLAIN}import { AppBridge } from '${APPS}/app-bridge';\nnew AppBridge(server);`],
  ])('is held by %s', async (_, zod, code) => {
    const { dependencies, obstacles, moved } = await migrated({ [APPS]: '^1.2.0', zod }, { 'a.js': code });
    expect([dependencies[APPS], moved, obstacles[0]]).toEqual([
      '^1.2.0',
      [],
      expect.stringContaining('ext-apps 2.0.0'),
    ]);
  });

  test('leaves the context to a person once they have upgraded it', async () => {
    const { findings, moved } = await migrated({ [APPS]: '^2.0.0' }, { 'a.js': WITH_CONTEXT });
    expect([moved, findings.map(({ rule }) => rule)]).toEqual([['a.js'], ['handler-context']]);
  });
});

describe('any other library on v1', () => {
  const LIBRARY = { 'mcp-host': '^1.0.0' };
  const hosted = (code: string) => `${MAKE}import { host } from 'mcp-host';\n${code}`;

  test.each(['host(make)', 'host({ createServer: async () => make() })', 'host({ create() { return make(); } })'])(
    'holds a factory: %s',
    async code => expect((await migrated(LIBRARY, { 'a.js': hosted(code) })).obstacles).toHaveLength(1),
  );

  const SHARED = `import { McpServer } from '${V1}/server/mcp.js';
import { z } from 'zod';
const PREFIX = 'app';
export const label = name => PREFIX + name;
export const shape = { id: z.string() };
export const build = () => new McpServer({ name: label('x'), version: '1' });
export const rebuild = () => build();
export const servers = [];
servers.push(build());
`;
  test.each([
    ['{ label }', ['shared.js']],
    ['{ label, rebuild }', []],
    ['{ shape }', []],
    ['{ servers }', []],
    ['* as shared', []],
  ])('holds a module by what is taken from it: %s', async (names, expected) => {
    const files = { 'shared.js': SHARED, 'a.js': hosted(`import ${names} from './shared.js';\nhost(make());`) };
    expect((await migrated(LIBRARY, files)).moved).toEqual(expected);
  });

  test('holds an entry point whose tools it shares, though they import nothing', async () => {
    const fill = "import { addTools } from './tools.js';\nconst server = make();\naddTools(server);\n";
    const { moved } = await migrated(LIBRARY, {
      'tools.js': "export const addTools = server => server.tool('ping', async () => ({ content: [] }));\n",
      'a.js': hosted(`${fill}host(server);`),
      'b.js': MAKE + fill,
    });
    expect(moved).toEqual([]);
  });
});

test('a package with v1 and v2 side by side runs both', async () => {
  const serve = (name: string, ending: string) => `${MAKE}import { StdioServerTransport } from '${V1}/server/stdio.js';
import { z } from 'zod';
import { greet } from './greet.js';
const server = make();
server.tool('greet', { who: z.string() }, async ({ who }) => ({ content: [{ type: 'text', text: greet('${name}', who) }] }));
${ending}
await server.connect(new StdioServerTransport());
`;
  const project = new Project({
    'package.json': { type: 'module', dependencies: { [V1]: '^1.32.0', 'mcp-host': '^1.0.0', zod: '^3.25.0' } },
    'node_modules/mcp-host/package.json': { version: '1.0.0', type: 'module', peerDependencies: { [V1]: '^1' } },
    'node_modules/mcp-host/index.js': "export const host = server => server.tool('extra', () => ({ content: [] }));",
    'greet.js': 'export const greet = (from, who) => `${from} greets ${who}`;\n',
    'old.js': serve('old', "import { host } from 'mcp-host';\nhost(server);"),
    'new.js': serve('new', ''),
  });
  onTestFinished(() => project.remove());
  await project.migrate();
  expect(Object.keys(JSON.parse(project.read('package.json')).dependencies)).toEqual(
    expect.arrayContaining([V1, SERVER]),
  );
  for (const [name, era] of [['old', '2025'], ...ERAS.map(each => ['new', each] as const)] as const) {
    const client = await connectStdio(project, `${name}.js`, era);
    expect(await callText(client, 'greet', { who: 'Ada' })).toBe(`${name} greets Ada`);
  }
});
