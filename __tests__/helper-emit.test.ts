import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { emitHelper } from '../lib/helper/emit';
import { allParts, isHelperName } from '../lib/helper/emit-parts';
import { SourceFile } from '../lib/source/source-file';
import { helperFile, OTHER_STYLE, PLAIN_STYLE } from './helper-project';
import { callText, connectHttp, connectStdio, ERAS, stage, startHttp } from './support';

const NAMES = [
  'serveInstance',
  'connectEitherEra',
  'needsNewServer',
  'DualEraTransport',
  'DualEraWebTransport',
  'zod3',
];

const ALL_NAMES = [...allParts().keys()].filter(isHelperName);

/** Uses these parts. It is CommonJS, which can `import()` the helper file in either module system. */
const app = (helper: string, load: 'require' | 'await import') => `
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');
const { getRequestListener } = require('@hono/node-server');

async function main() {
  const { McpServer } = ${load}('@modelcontextprotocol/server');
  const { z } = ${load}('zod/v3');
  const { ${NAMES.join(', ')} } = await import('./${helper}');
  function build() {
    const server = new McpServer({ name: 'echo', version: '1.0.0' });
    server.registerTool('echo', { inputSchema: zod3({ text: z.string() }) }, ({ text }) => ({ content: [{ type: 'text', text }] }));
    return server;
  }
  if (!process.env.PORT) return serveInstance(build());
  createServer(async (req, res) => {
    if (req.method !== 'POST') return res.writeHead(405).end();
    const parsedBody = await json(req);
    if (!needsNewServer(parsedBody) && !req.headers['mcp-protocol-version']) return res.writeHead(400).end();
    const transport = req.url === '/web' ? new DualEraWebTransport() : new DualEraTransport();
    await connectEitherEra(build(), transport);
    if (req.url !== '/web') return transport.handleRequest(req, res, parsedBody);
    await getRequestListener(request => transport.handleRequest(request, { parsedBody }))(req, res);
  }).listen(process.env.PORT, '127.0.0.1');
}
main();
`;

const onePartAtATime = (path: string, style = PLAIN_STYLE): string =>
  ALL_NAMES.toReversed().reduce((existing, name) => helperFile([name], path, style, existing), '');

describe('the emitted file runs', () => {
  test.each([
    [
      'as ESM TypeScript in another style',
      'mcp-compat.mts',
      () => helperFile(ALL_NAMES, 'mcp-compat.mts', OTHER_STYLE),
    ],
    ['as ESM JavaScript', 'mcp-compat.mjs', () => helperFile(ALL_NAMES, 'mcp-compat.mjs')],
    ['as CommonJS, one part at a time', 'mcp-compat.cjs', () => onePartAtATime('mcp-compat.cjs', OTHER_STYLE)],
  ])('%s', async (_, path, emit) => {
    const load = path.endsWith('.cjs') ? 'require' : 'await import';
    const project = stage({ [path]: emit(), 'app.cjs': app(path.replace(/ts$/, 'js'), load) });
    const { url } = await startHttp(project, 'app.cjs');
    for (const era of ERAS) {
      const web = new URL('/web', url).href;
      const clients = [connectStdio(project, 'app.cjs', era), connectHttp(url, era), connectHttp(web, era)];
      for (const client of await Promise.all(clients)) expect(await callText(client, 'echo', { text: era })).toBe(era);
    }
  });
});

describe('each part compiles, alone and with the others', () => {
  const strictest = {
    target: 'es2020',
    lib: ['es2020'],
    declaration: true,
    noUnusedParameters: true,
    noImplicitOverride: true,
    noImplicitReturns: true,
    noUncheckedIndexedAccess: true,
    noPropertyAccessFromIndexSignature: true,
    exactOptionalPropertyTypes: true,
    verbatimModuleSyntax: true,
    erasableSyntaxOnly: true,
    isolatedDeclarations: true,
    allowJs: false,
  };
  test.each([
    ['the strictest options', 'mts', strictest],
    ['no strict options, as CommonJS', 'cts', { strict: false }],
  ])('under %s', (_, extension, options) => {
    const parts = ALL_NAMES.map((name, i) => [`${name}-${i}.${extension}`, helperFile([name])]);
    const project = stage({
      ...Object.fromEntries(parts),
      [`styled.${extension}`]: helperFile(ALL_NAMES, 'mcp-compat.ts', OTHER_STYLE),
      [`appended.${extension}`]: onePartAtATime('mcp-compat.ts'),
    });
    expect(project.typeErrors(options)).toEqual([]);
  });
});

describe('a new file', () => {
  test('holds only what was asked for', () => {
    expect(helperFile(['connectEitherEra'], 'mcp-compat.mjs')).toMatchInlineSnapshot(`
      "// Support code for the MCP SDK v2 and protocol 2026-07-28, from mcp-v2-transforms (format 1).
      // It is yours to edit. A later run adds missing parts, and updates those that you have not edited.

      /** Stands in for \`server.connect(transport)\`. A dual-era transport waits until its first request shows the era. */
      export async function connectEitherEra(server, transport) {
        if (transport.connectOnRequest) transport.connectOnRequest(server);
        else await server.connect(transport);
      }
      "
    `);
    expect(helperFile(['DualEraWebTransport', 'connectEitherEra'])).not.toMatch(/node:|\/node'|\/stdio|zod/);
    expect(helperFile(['zod3'], 'mcp-compat.js')).not.toContain('@modelcontextprotocol');
  });

  test.each(['mcp-compat.ts', 'mcp-compat.mjs', 'mcp-compat.cjs'])('%s takes the style', path => {
    for (const style of [PLAIN_STYLE, OTHER_STYLE, { ...PLAIN_STYLE, indent: '    ' }]) {
      expect(new SourceFile(path, helperFile(ALL_NAMES, path, style)).style).toEqual(style);
    }
    expect(helperFile(ALL_NAMES, path, OTHER_STYLE)).not.toMatch(/;$|^ {2}|\r/m);
  });

  test('names its packages as a Deno project does', () => {
    const request = { names: ['DualEraTransport', 'zod3'], path: 'mcp-compat.ts', usesRequire: false, prefix: 'npm:' };
    expect(emitHelper({ ...request, style: PLAIN_STYLE }).match(/(?<=from ').+(?=')/g)).toEqual([
      'node:http',
      'npm:@modelcontextprotocol/node@2',
      'npm:@modelcontextprotocol/server@2',
      'npm:zod-to-json-schema@3',
      'npm:zod@3/v3',
    ]);
  });
});

describe('an existing file', () => {
  const edited = `${helperFile(['DualEraTransport']).replace('logger: {}', 'logger: console')}\nexport const mine = 1;\n`;

  test('that has the names is returned as it is', () => {
    expect(helperFile(['DualEraTransport', 'mine'], 'mcp-compat.ts', OTHER_STYLE, edited)).toBe(edited);
    const split = "export { serveInstance } from './serving.js';\n";
    expect(helperFile(['serveInstance'], 'mcp-compat.ts', PLAIN_STYLE, split)).toBe(split);
    const untyped = helperFile(['zod3'], 'mcp-compat.js');
    expect(helperFile(['zod3', 'Zod3'], 'mcp-compat.js', PLAIN_STYLE, untyped)).toBe(untyped);
  });

  test('keeps its edits, and gains only what is missing', () => {
    const extended = helperFile(['DualEraTransport', 'DualEraWebTransport'], 'mcp-compat.ts', PLAIN_STYLE, edited);
    expect(extended).toContain(edited.slice(edited.indexOf('/**')));
    expect(extended.match(/(?<=class |function )(serveModern\w*|DualEraWebTransport)/g)).toEqual([
      'serveModern',
      'DualEraWebTransport',
    ]);
    expect(extended.match(/format 1/g)).toHaveLength(1);
  });

  test('keeps a declaration of its own that has the name of a private part', () => {
    const extended = helperFile(['answerPings'], 'mcp-compat.js', PLAIN_STYLE, 'export const takeRequests = 1;\n');
    expect(extended).toContain('export const takeRequests = 1;');
    expect(extended.match(/takeRequests2\(server/g)).toHaveLength(2);
  });

  test('keeps its own meaning of a name that a part imports', () => {
    const extended = helperFile(
      ['serveInstance'],
      'mcp-compat.js',
      PLAIN_STYLE,
      "import { Server } from 'node:http';\n",
    );
    expect(extended).toContain('Server as McpServer');
    expect(extended).toContain('new McpServer(serverInfo');
  });
});

describe.each([
  ['ts', PLAIN_STYLE],
  ['cjs', OTHER_STYLE],
])('a .%s file that 0.1.0 wrote', (extension, style) => {
  const path = `mcp-compat.${extension}`;
  const released = readFileSync(`${__dirname}/released-helpers/0.1.0.${extension}.txt`, 'utf8');
  const updated = (existing: string): string => helperFile(NAMES, path, style, existing);
  const linesOf = (text: string): string[] =>
    text
      .replace(/^(import|const) (type )?\{[^}]*\} (from|= require).*/gm, '')
      .split('\n')
      .filter(Boolean)
      .sort();
  const codeOf = (text: string, name: string): string =>
    text.match(new RegExp(`^(export )?(async )?function ${name}\\([^]*?^\\}`, 'm'))![0];

  test('becomes what a new one would be, also after a formatter, and then stays', () => {
    const today = linesOf(helperFile(NAMES, path, style));
    expect(linesOf(updated(released))).toEqual(today);
    expect(
      linesOf(updated(released.replace('await instance.connect(legacy)', 'await instance.connect(\nlegacy,\n)'))),
    ).toEqual(today);
    expect(updated(updated(released))).toBe(updated(released));
  });

  test.each([
    ['code', 'await transport.start()', 'await transport.start?.()'],
    ['a comment', 'The client is still there', 'Our client is still there'],
    ['a function below it', 'Promise.resolve()', 'Promise.resolve(undefined)'],
  ])('keeps an export whole after an edit of %s', (_, from, to) => {
    const edited = released.replace(from, to);
    expect(edited).not.toBe(released);
    for (const name of ['serveInstance', 'laneOver', 'introduce']) {
      expect(codeOf(updated(edited), name)).toBe(codeOf(edited, name));
    }
    expect(updated(updated(edited))).toBe(updated(edited));
  });

  test('is updated by a run that changes nothing else, around code of the user, and still serves', async () => {
    const own = `${released}\nfunction mine() {\n  return introduce;\n}\nmine();\n`;
    const load = extension === 'ts' ? 'await import' : 'require';
    const entry =
      extension === 'ts'
        ? "import { McpServer } from '@modelcontextprotocol/server';\nimport { serveInstance } from './mcp-compat.js';"
        : `const { McpServer } = ${load}('@modelcontextprotocol/server');\nconst { serveInstance } = ${load}('./${path}');`;
    const source = `${entry}\nvoid serveInstance(new McpServer({ name: 'old', version: '1.0.0' }));\n`;
    const project = stage({ [path]: own, [`index.${extension}`]: source });
    await project.migrate();
    expect(project.read(path)).toContain('drainingTransport');
    expect(codeOf(project.read(path), 'introduce')).toBe(codeOf(own, 'introduce'));
    expect(project.read(path)).toContain('function mine()');
    expect((await connectStdio(project, `index.${extension}`, '2026')).getServerVersion()?.name).toBe('old');
    expect((await project.migrate()).changes).toEqual([]);
  });
});
