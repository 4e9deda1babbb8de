import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { scriptOf } from '../lib/commands/shell';
import { toolCall } from '../lib/commands/tool-call';
import { migrate, type MigrateOptions } from '../lib/index';
import { commitAll, makeTree } from './project-tree';

const V1 = '@modelcontextprotocol/sdk';
const NAME = 'mcp-v2-transforms';
const BASE = { name: '@acme/app', type: 'module', dependencies: { [V1]: '^1.20.0' } };
const MAKE = `import { McpServer } from '${V1}/server/mcp.js';
const make = () => new McpServer({ name: 'app', version: '1' });
`;
const SERVE_STDIO = `import { StdioServerTransport } from '${V1}/server/stdio.js';
await make().connect(new StdioServerTransport());
`;
const STDIO = MAKE + SERVE_STDIO;
const http = (ending: string) => `${MAKE}import express from 'express';
import { StreamableHTTPServerTransport } from '${V1}/server/streamableHttp.js';
const app = express();
app.post('/rpc', async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await make().connect(transport);
  await transport.handleRequest(req, res);
});
${ending}
`;

/** With `TOOL` for however this checkout is called. */
async function commandsIn(root: string, options: Partial<MigrateOptions> = {}): Promise<string[]> {
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(root);
  const { commands } = await migrate({ path: root, dryRun: true, ...options }).finally(() => cwd.mockRestore());
  return commands.map(line => line.replace(/node \S+mcp-v2-transforms\.js'? verify/, 'TOOL verify'));
}

const lastCommand = async (fields: object, files: Record<string, string | object>) =>
  (await commandsIn(makeTree({ 'package.json': { ...BASE, ...fields }, ...files }))).at(-1);

test('a workspace is installed, formatted, built in order and compared with HEAD', async () => {
  const root = makeTree({
    'package.json': { packageManager: 'pnpm@10.0.0', devDependencies: { prettier: '3', eslint: '9' }, prettier: {} },
    'pnpm-workspace.yaml': 'packages: ["*"]\n',
    'util/package.json': { name: 'util', scripts: { build: 'tsc' } },
    'my app/package.json': {
      ...BASE,
      bin: { other: 'out/other.js', app: 'out/src/main.js' },
      scripts: { build: 'tsc -p tsconfig.build.json', lint: 'eslint --ext .ts src' },
      devDependencies: { util: 'workspace:*' },
    },
    'my app/eslint.config.js': '',
    'my app/tsconfig.build.json': { compilerOptions: { outDir: 'out' } },
    'my app/src/main.ts': "import './serve.js';\n",
    'my app/src/serve.ts': STDIO,
    'my app/tools/make.ts': MAKE,
  });
  commitAll(root);
  expect(await commandsIn(root)).toEqual([
    'pnpm install',
    "cd 'my app'",
    'pnpm exec eslint --fix src/serve.ts',
    'cd ..',
    "pnpm exec prettier --write 'my app/src/serve.ts' 'my app/tools/make.ts'",
    'cd util',
    'pnpm run build',
    "cd '../my app'",
    'pnpm run build',
    'TOOL verify --against-ref HEAD -- node out/src/main.js',
    'cd ..',
  ]);
});

test('ESLint is run where it is installed as a peer, and a script calls it', async () => {
  const root = makeTree({
    'package.json': { ...BASE, scripts: { lint: 'eslint' }, devDependencies: { 'typescript-eslint': '8' } },
    'eslint.config.js': '',
    'make.js': MAKE,
  });
  expect(await commandsIn(root)).toContain('npx eslint --fix make.js');
});

test('a server that stays on 2025 is tried in that era, and Biome is run by Yarn', async () => {
  const root = makeTree({
    'package.json': { ...BASE, devDependencies: { '@biomejs/biome': '2' } },
    'yarn.lock': '',
    'biome.json': {},
    'server.js': STDIO,
  });
  expect(await commandsIn(root, { only: ['imports'] })).toEqual([
    'yarn install',
    'yarn run biome check --write --no-errors-on-unmatched server.js',
    'TOOL verify --era 2025 -- node server.js',
  ]);
});

test("a later Yarn is known by its lockfile, and starts the server so that Plug'n'Play works", async () => {
  const files = { 'yarn.lock': '__metadata:\n  version: 8\n', 'server.js': STDIO };
  expect(await lastCommand({}, files)).toBe('TOOL verify -- yarn node server.js');
});

describe('a stdio server', () => {
  const readme = (...args: string[]) => `"args": ${JSON.stringify(['-y', '@acme/app@latest', ...args])}`;
  const both = http('app.listen(port());') + SERVE_STDIO;

  test('is started by the script that reaches it', async () => {
    const scripts = { start: 'node web.js', 'start:local': 'MODE=local tsx src/main.ts' };
    expect(await lastCommand({ scripts }, { 'src/main.ts': STDIO, 'web.js': '' })).toBe(
      "TOOL verify '--' npm --silent run start:local",
    );
  });

  test.each([
    ["process.env.TRANSPORT === 'http'", /^TOOL verify -- node cli.js$/],
    ["(process.env.TRANSPORT ?? 'http') !== 'stdio'", /^TOOL verify --env TRANSPORT=stdio -- node cli.js$/],
    ["(process.env.TRANSPORT ?? 'http') === 'http'", /^# To try the stdio server/],
  ])('is told apart from HTTP by %s', async (choice, command) => {
    const files = { 'package.json': { ...BASE, bin: 'cli.js' }, 'cli.js': `${both}const isHttp = ${choice};` };
    expect((await commandsIn(makeTree(files)))[1]).toMatch(command);
  });

  test('gets the arguments that the README gives to clients', async () => {
    const files = { 'cli.js': STDIO, 'README.md': readme('run', '--key', 'YOUR_KEY') + readme('run') };
    expect(await lastCommand({ bin: 'cli.js' }, files)).toBe('TOOL verify -- node cli.js run');
  });

  test.each([
    ['needs a folder', { 'cli.js': STDIO, 'README.md': readme('/path/to/notes') }],
    ['has subcommands', { 'cli.js': `${STDIO}program.command('serve');` }],
    ['may default to HTTP', { 'cli.js': both }],
  ])('gets no command if it %s', async (_, files) => {
    const commands = await commandsIn(makeTree({ 'package.json': { ...BASE, bin: 'cli.js' }, ...files }));
    expect(commands[1]).toMatch(/^# To try the stdio server of cli.js, fill in the COMMAND/);
  });
});

describe('an HTTP server', () => {
  test.each([
    ['app.listen(4000, () => {});', 'localhost:4000'],
    ["const port = parseInt(process.env.APP_PORT ?? '81', 10);\napp.listen(port, '127.0.0.1');", '127.0.0.1:81'],
  ])('is reached where it listens: %s', async (ending, address) => {
    expect(await lastCommand({}, { 'web.js': http(ending) })).toBe(
      `TOOL verify --url http://${address}/rpc -- node web.js`,
    );
  });

  test.each([
    ['app.listen(config.port);', {}],
    ['app.listen(process.env.APP_PORT || 4000);', { '.env': 'APP_PORT=1' }],
  ])('has its port found by verify: %s', async (ending, files) => {
    expect(await lastCommand({}, { 'web.js': http(ending), ...files })).toBe(
      'TOOL verify --url http://localhost:auto/rpc -- node web.js',
    );
  });

  test('gets no guessed URL where it is not clear what it is mounted on', async () => {
    expect(await lastCommand({}, { 'web.js': http("express().use('/api', app).listen(4000);") })).toBe(
      '# To try the HTTP server of web.js, fill in its URL: TOOL verify --url URL -- node web.js',
    );
  });

  const bare = (guard: string) =>
    http('')
      .replace("app.post('/rpc', async (req, res) => {", `createServer(async (req, res) => {\n${guard}`)
      .replace(/\}\);\s*$/, '}).listen(81);');
  test.each([
    ['a router', http("const top = express();\ntop.use('/api', app);\ntop.listen(81);"), 'auto/api/rpc'],
    ['a default', http('app.listen(81);').replace("'/rpc'", "process.env.ROUTE ?? '/v1'"), '81/v1'],
    ['a bare server that tests it', bare("if (req.method !== 'POST' || req.url !== '/rpc') return;"), '81/rpc'],
    ['a bare server that takes any', bare("if (req.url === '/health') return;"), '81/mcp'],
  ])('has the path of %s', async (_, source, address) => {
    expect(await lastCommand({}, { 'web.js': source })).toBe(
      `TOOL verify --url http://localhost:${address} -- node web.js`,
    );
  });

  test.each([
    ["cli.option('-t, --transport <kind>'); kind = transport === 'http';", "'--' node cli.js --transport http"],
    [
      "import { parseArgs } from 'node:util'; parseArgs({ options: { transport: { type: 'string' } } });\ntransport === 'streamable';",
      "'--' node cli.js --transport streamable",
    ],
    ["arg.startsWith('--transport='); mode === 'http';", "'--' node cli.js --transport=http"],
    ["process.argv.includes('--http');", "'--' node cli.js --http"],
    ["cli.option('--port <n>'); if (options.port) listen();", "'--' node cli.js --port 3000"],
    ["process.env.MCP_TRANSPORT === 'streamable-http';", '--env MCP_TRANSPORT=streamable-http -- node cli.js'],
    ["process.env.USE_HTTP === '1';", '--env USE_HTTP=1 -- node cli.js'],
  ])('beside stdio is chosen as the code asks: %s', async (settings, ending) => {
    const files = { 'cli.js': http("import './settings.js';\napp.listen(81);") + SERVE_STDIO, 'settings.js': settings };
    expect(await lastCommand({ bin: 'cli.js' }, files)).toBe(`TOOL verify --url http://localhost:81/rpc ${ending}`);
  });

  test('gets its flag through a script, and stdio is what is left without the flag', async () => {
    const source = http("if (process.argv.includes('--http')) app.listen(81);") + SERVE_STDIO;
    expect(await lastCommand({ scripts: { start: 'tsx cli.ts' } }, { 'cli.ts': source })).toBe(
      "TOOL verify --url http://localhost:81/rpc '--' npm --silent run start '--' --http",
    );
    const commands = await commandsIn(makeTree({ 'package.json': { ...BASE, bin: 'cli.js' }, 'cli.js': source }));
    expect(commands[1]).toBe('TOOL verify -- node cli.js');
  });

  test('gets no command where nothing shows how it is chosen', async () => {
    const source = http("// mode = '--http'\nif (url.protocol === 'http') app.listen(81);") + SERVE_STDIO;
    expect(await lastCommand({ bin: 'cli.js' }, { 'cli.js': source })).toMatch(/^# .* fill in the COMMAND/);
  });
});

describe('an SSE route', () => {
  const ROUTE = `import { SSEServerTransport } from '${V1}/server/sse.js';
const streams = new Map();
app.get('/events', async (req, res) => {
  const transport = new SSEServerTransport('/messages', res);
  streams.set(transport.sessionId, transport);
  res.on('close', () => streams.delete(transport.sessionId));
  await make().connect(transport);
});
app.post('/messages', (req, res) => streams.get(req.query.sessionId).handlePostMessage(req, res));
app.listen(4000);`;

  test('that serves both eras is tried in both', async () => {
    const source = `${MAKE}import express from 'express';\nconst app = express();\n${ROUTE}`;
    expect(await lastCommand({}, { 'web.js': source })).toBe(
      'TOOL verify --url http://localhost:4000/events -- node web.js',
    );
  });

  test('beside an HTTP route has a line of its own', async () => {
    const commands = await commandsIn(makeTree({ 'package.json': BASE, 'web.js': http(ROUTE) }));
    expect(commands.slice(-2)).toEqual([
      'TOOL verify --url http://localhost:4000/rpc -- node web.js',
      'TOOL verify --sse --url http://localhost:4000/events -- node web.js',
    ]);
  });
});

describe('the tool', () => {
  const installed = (host: string, specifier: string) => {
    const root = makeTree({
      [`${host}/package.json`]: { dependencies: { [NAME]: specifier } },
      [`${host}/node_modules/${NAME}/package.json`]: { version: '1.2.3' },
    });
    return { root, home: `${root}/${host}/node_modules/${NAME}` };
  };

  test.each([
    ['_npx/0a1b', '^1.2.3', `npx ${NAME}@1.2.3`],
    ['_npx/0a1b', 'github:acme/codemod#v1', 'npx github:acme/codemod#v1'],
    ['pnpm/dlx/0a1b/19c-2', 'git+ssh://git@git.test/a.git', 'pnpm dlx git+ssh://git@git.test/a.git'],
    ['app', '^1.2.3', `pnpm exec ${NAME}`],
  ])('in %s from %s is called as it was', (host, specifier, call) => {
    const { root, home } = installed(host, specifier);
    expect(toolCall(`${root}/app/packages/a`, ['pnpm', 'exec'], home, {}).join(' ')).toBe(call);
  });

  test('is called by its path where its URL holds a token', () => {
    const { root, home } = installed('_npx/0a1b', 'git+https://secret@git.test/a.git');
    expect(toolCall(`${root}/app`, ['npx'], home, {})).toEqual(['node', `${home}/dist/bin/${NAME}.js`]);
  });

  test('is called by its name where it is on the PATH', () => {
    const root = makeTree({ [`lib/node_modules/${NAME}/cli.js`]: '', 'bin/node': '' });
    const home = `${root}/lib/node_modules/${NAME}`;
    fs.symlinkSync(`${home}/cli.js`, `${root}/bin/${NAME}`);
    expect(toolCall('/work', ['npx'], home, { PATH: `${root}/bin` })).toEqual([NAME]);
  });
});

test.skipIf(process.platform === 'win32')('sh gets each word as it was, and ends where it began', () => {
  const words = ['a b', "it's", '$HOME', '@x/y', 'app/[id]/a.ts', `'$"`, '--', '-x.y', 'a,b', '~', ';'];
  const root = makeTree({ "-it's here/args.js": 'console.log(JSON.stringify(process.argv.slice(2)))' });
  const lines = scriptOf([{ directory: `${root}/-it's here`, words: ['node', 'args.js', ...words] }], root);
  const output = execFileSync('sh', ['-ec', [...lines, 'pwd'].join('\n')], { cwd: root, encoding: 'utf8' });
  expect(output).toBe(`${JSON.stringify(words)}\n${root}\n`);
});
