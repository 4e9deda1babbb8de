import { describe, expect, test } from 'vitest';
import { emitHelper } from '../lib/helper/emit';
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

/** Uses every part. It is CommonJS, which can `import()` the helper file in either module system. */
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
  NAMES.toReversed().reduce((existing, name) => helperFile([name], path, style, existing), '');

describe('the emitted file runs', () => {
  test.each([
    ['as ESM TypeScript in another style', 'mcp-compat.mts', () => helperFile(NAMES, 'mcp-compat.mts', OTHER_STYLE)],
    ['as ESM JavaScript', 'mcp-compat.mjs', () => helperFile(NAMES, 'mcp-compat.mjs')],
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
    const parts = NAMES.map(name => [`${name}.${extension}`, helperFile([name])]);
    const project = stage({
      ...Object.fromEntries(parts),
      [`styled.${extension}`]: helperFile(NAMES, 'mcp-compat.ts', OTHER_STYLE),
      [`appended.${extension}`]: onePartAtATime('mcp-compat.ts'),
    });
    expect(project.typeErrors(options)).toEqual([]);
  });
});

describe('a new file', () => {
  test('holds only what was asked for', () => {
    expect(helperFile(['connectEitherEra'], 'mcp-compat.mjs')).toMatchInlineSnapshot(`
      "// Support code for the MCP SDK v2 and protocol 2026-07-28, from mcp-v2-transforms (format 1).
      // It is yours to edit. A later run only adds the parts that are missing.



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
      expect(new SourceFile(path, helperFile(NAMES, path, style)).style).toEqual(style);
    }
    expect(helperFile(NAMES, path, OTHER_STYLE)).not.toMatch(/;$|^ {2}|\r/m);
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
    const untyped = helperFile(['zod3'], 'mcp-compat.js');
    expect(helperFile(['zod3', 'Zod3'], 'mcp-compat.js', PLAIN_STYLE, untyped)).toBe(untyped);
  });

  test('keeps its edits, and gains only what is missing', () => {
    const extended = helperFile(['DualEraTransport', 'DualEraWebTransport'], 'mcp-compat.ts', PLAIN_STYLE, edited);
    expect(extended).toContain(edited.slice(edited.indexOf('/**')));
    expect(extended.match(/(?<=class |function )\w+/g)?.slice(-2)).toEqual(['serveModern', 'DualEraWebTransport']);
    expect(extended.match(/format 1/g)).toHaveLength(1);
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
