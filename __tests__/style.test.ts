import fs from 'node:fs';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { migrate } from '../lib/index';
import { ProjectFormat } from '../lib/manifest/format-settings';
import { Packages } from '../lib/manifest/packages';
import { DEFAULT_MANIFEST } from './fixture-list';
import { makeTree } from './project-tree';

type Files = Parameters<typeof makeTree>[0];

const SDK = '@modelcontextprotocol/sdk';
const SERVER = '@modelcontextprotocol/server';

/** Also makes sure that a second run changes nothing. */
async function migrated(source: string, others: Files = {}): Promise<string> {
  const root = makeTree({ 'package.json': DEFAULT_MANIFEST, 'index.ts': source, ...others });
  expect((await migrate({ path: root })).failures).toEqual([]);
  expect((await migrate({ path: root })).changes).toEqual([]);
  return fs.readFileSync(`${root}/index.ts`, 'utf8');
}

describe('the print width', () => {
  test.each<[string, Files, number | undefined]>([
    ['JSON with comments', { '.prettierrc': '// ours\n{ printWidth: 90, }' }, 90],
    ['YAML', { '.prettierrc.yaml': 'printWidth: 90\r\n' }, 90],
    ['TOML', { '.prettierrc.toml': 'printWidth = 90\n[[overrides]]\nfiles = "*.md"\n' }, 90],
    ['package.json', { 'package.json': { name: 'app', prettier: { printWidth: 90 } } }, 90],
    [
      'a module',
      { 'prettier.config.mjs': 'throw 1;\nconst all = { printWidth: 90 };\nexport default { ...all };' },
      90,
    ],
    ['CommonJS', { '.prettierrc.cjs': 'module.exports = { printWidth: 90 };' }, 90],
    ['the nearest settings', { '.prettierrc': { printWidth: 70 }, 'src/.prettierrc': { printWidth: 90 } }, 90],
    ['an override', { '.prettierrc': { overrides: [{ files: '*.{js,ts}', options: { printWidth: 90 } }] } }, 90],
    ['no override of others', { '.prettierrc': { overrides: [{ files: '*.md', options: { printWidth: 90 } }] } }, 80],
    ['the default of Prettier', { 'package.json': { name: 'app', devDependencies: { prettier: '3' } } }, 80],
    ['the default, for settings that do not parse', { '.prettierrc': '{ "printWidth": ' }, 80],
    ['Biome', { 'biome.json': { formatter: { lineWidth: 70 }, javascript: { formatter: { lineWidth: 90 } } } }, 90],
    ['no Biome that only lints', { 'biome.json': { formatter: { enabled: false } } }, undefined],
    ['.editorconfig', { '.editorconfig': '[*]\nmax_line_length = 90\n[*.md]\nmax_line_length = 70\n' }, 90],
    ['.editorconfig beside Prettier', { '.editorconfig': '[*.ts]\nmax_line_length=90', '.prettierrc': {} }, 90],
    ['max-len', { 'eslint.config.js': "export default [{ rules: { 'max-len': [2, { code: 90 }] } }];" }, 90],
    ['nowhere', {}, undefined],
  ])('comes from %s', (_, files, width) => {
    const root = makeTree({ 'package.json': { name: 'app' }, '.git/HEAD': '', ...files });
    expect(new ProjectFormat(new Packages([`${root}/package.json`])).settingsFor(`${root}/src/a.ts`).width).toBe(width);
  });
});

describe('a line that grows too long', () => {
  const TOOLS = `import { McpServer } from '${SDK}/server/mcp.js';
import { StdioServerTransport } from '${SDK}/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'notes', version: '1.0.0' });
server.tool('add', 'Adds a note to the list', { text: z.string() }, async ({ text }) => {
  const line = \`-
\${text}\`;
  return { content: [{ type: 'text', text: line }] };
});
server.tool('count', 'Counts all the notes that have been added since the start', async () => ({ content: [] }));
await server.connect(new StdioServerTransport());
`;

  test.each([
    { printWidth: 80 },
    { printWidth: 100, singleQuote: true, semi: false, trailingComma: 'es5' as const },
    { printWidth: 120, useTabs: true, tabWidth: 4 },
  ])('is laid out as Prettier would with %o', async options => {
    const settings = { ...options, parser: 'typescript' };
    const result = await migrated(await format(TOOLS, settings), { '.prettierrc': options });
    expect(result).toContain('registerTool');
    expect(result.split('\n').filter(line => line.includes('// ') && line.length > options.printWidth)).toEqual([]);
    expect(result).toBe(await format(result, settings));
  });

  const ONE_TOOL = `import type { McpServer } from '${SDK}/server/mcp.js';
export function addTo(server: McpServer) {
  server.tool('count', 'Counts the notes that were added since the server started', async () => {
    return { content: [] };
  });
}
`;

  test('leaves the handler where it is in a project without a formatter', async () => {
    expect(await migrated(ONE_TOOL)).toContain(`
  server.registerTool('count', {
    description: 'Counts the notes that were added since the server started',
  }, async () => {
    return { content: [] };
  });
`);
  });

  test.each([
    ['in a file that keeps to no width', `${ONE_TOOL}export const all = [${'1, '.repeat(50)}];\n`],
    ['below a comment that speaks of that line', ONE_TOOL.replace('  server.', '  // eslint-disable-next-line\n$&')],
  ])('stays whole %s', async (_, source) => {
    expect(await migrated(source)).toMatch(/registerTool\('count', \{ description: .* async \(\) => \{\n/);
  });
});

describe('imports', () => {
  /** `uses` is a statement that needs the imports. */
  const importsAfter = async (lines: string[], others?: Files, uses = 'export {};'): Promise<string[]> =>
    (await migrated(`${lines.join('\n')}\n\n${uses}\n`, others)).split(`\n\n${uses}`)[0]!.split('\n');

  const TYPE_AND_VALUE = [
    `import type { Tool } from '${SDK}/types.js';`,
    `import { McpServer } from '${SDK}/server/mcp.js';`,
  ];

  test('of one module become one', async () => {
    expect(await importsAfter(TYPE_AND_VALUE)).toEqual([`import { McpServer, type Tool } from '${SERVER}';`]);
  });

  test('of types stay apart where the linter demands it', async () => {
    const rules = { 'import/consistent-type-specifier-style': ['error', 'prefer-top-level'] };
    expect(await importsAfter(TYPE_AND_VALUE, { '.eslintrc.json': { rules } })).toEqual([
      `import type { Tool } from '${SERVER}';`,
      `import { McpServer } from '${SERVER}';`,
    ]);
  });

  test('keep their comments when they are joined', async () => {
    const lines = [TYPE_AND_VALUE[1]!, '// For the list', `${TYPE_AND_VALUE[0]} // not Prompt`];
    expect(await importsAfter(lines)).toEqual([
      'import {',
      '  McpServer,',
      '  // For the list',
      '  type Tool, // not Prompt',
      `} from '${SERVER}';`,
    ]);
  });

  test('leave one blank line where a paragraph of them goes', async () => {
    const lines = [
      `import { McpServer } from '${SDK}/server/mcp.js';`,
      '',
      `import { Server } from '${SDK}/server/index.js';`,
      `import { isInitializeRequest } from '${SDK}/types.js';`,
      '',
      "import { z } from 'zod';",
    ];
    expect((await importsAfter(lines)).slice(1)).toEqual(['', "import { z } from 'zod';"]);
  });

  test('keep to the order of the file', async () => {
    const lines = [
      "import { join, resolve } from 'node:path';",
      `import { Client } from '${SDK}/client/index.js';`,
      `import { StdioClientTransport } from '${SDK}/client/stdio.js';`,
      `import { McpServer } from '${SDK}/server/mcp.js';`,
      `import { StreamableHTTPServerTransport } from '${SDK}/server/streamableHttp.js';`,
      `import { isInitializeRequest } from '${SDK}/types.js';`,
      "import { z } from 'zod';",
    ];
    expect(await importsAfter(lines)).toEqual([
      "import { join, resolve } from 'node:path';",
      "import { Client } from '@modelcontextprotocol/client';",
      "import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';",
      "import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';",
      `import { isInitializeRequest, McpServer } from '${SERVER}';`,
      "import { z } from 'zod';",
    ]);
  });

  test('do not move past one that is there for its effect', async () => {
    const lines = [
      `import { McpServer } from '${SDK}/server/mcp.js';`,
      "import { z } from 'zod';",
      "import './polyfill.js';",
      `import { Client } from '${SDK}/client/index.js';`,
      "import { b } from 'b';",
    ];
    expect((await importsAfter(lines)).slice(2, 4)).toEqual([
      "import './polyfill.js';",
      "import { Client } from '@modelcontextprotocol/client';",
    ]);
  });

  test('of the helper file go among the local ones', async () => {
    const lines = [
      `import type { McpServer } from '${SDK}/server/mcp.js';`,
      "import { z } from 'zod/v3';",
      '',
      "import { a } from './a.js';",
      "import { text } from './text.js';",
    ];
    const uses = 'export function addTo(server: McpServer) {\n  server.';
    const source = `${lines.join('\n')}\n\n${uses}tool('a', { day: z.coerce.date() }, a);\n}\n`;
    expect((await migrated(source)).match(/(?<=from ')\..*(?=')/g)).toEqual(['./a.js', './mcp-compat.js', './text.js']);
  });
});

describe('the printed commands', () => {
  const IMPORT = `import { Client } from '${SDK}/client/index.js';\n`;

  async function formatCommands(manifest: object, files: Files): Promise<string[]> {
    const root = makeTree({ 'package.json': { ...DEFAULT_MANIFEST, ...manifest }, ...files });
    return (await migrate({ path: root, dryRun: true })).commands.filter(line => /^npx (prettier|biome)/.test(line));
  }

  test.each([
    [{}, 'a.vue'],
    [{ 'prettier-plugin-svelte': '3' }, 'a.vue b.svelte'],
  ])('give Prettier only the components that it can read with %o', async (plugins, names) => {
    const script = `<script>\n${IMPORT}</script>\n`;
    const files = { 'a.vue': script, 'b.svelte': script, 'c.astro': `---\n${IMPORT}---\n` };
    const manifest = { devDependencies: { prettier: '3', ...plugins }, prettier: {} };
    expect(await formatCommands(manifest, files)).toEqual([`npx prettier --write ${names}`]);
  });

  test('run no more of Biome than the project does', async () => {
    const manifest = { devDependencies: { '@biomejs/biome': '2' }, scripts: { lint: 'biome lint' } };
    expect(await formatCommands(manifest, { 'a.ts': IMPORT })).toEqual([
      'npx biome lint --write --no-errors-on-unmatched a.ts',
    ]);
  });
});
