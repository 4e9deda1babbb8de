// The projects that the benchmark migrates: SDK 1.x servers among ordinary TypeScript modules.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fromCaller } from './measure.mjs';

const MODULES_PER_FOLDER = 50;
/** About 120 lines a module. */
const FUNCTIONS_PER_MODULE = 12;

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const modulePath = i => `features/group${Math.floor(i / MODULES_PER_FOLDER)}/module${i}`;

const highLevelTool = i => `
server.tool(
  'search_${i}',
  'Searches collection ${i}',
  { query: z.string().describe('What to look for'), limit: z.number().optional() },
  async ({ query, limit }, extra) => {
    extra.signal.throwIfAborted();
    const text = summarize(\`\${query} (\${limit ?? 10}) for request \${extra.requestId}\`);
    return { content: [{ type: 'text', text }] };
  },
);
`;

const highLevelServer = (name, tools, prelude) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
${prelude}

const server = new McpServer({ name: '${name}', version: '1.0.0' });
${times(tools, highLevelTool).join('')}
await server.connect(new StdioServerTransport());
`;

const lowLevelListing = i => `
    {
      name: 'search_${i}',
      description: 'Searches collection ${i}',
      inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
    },`;

const lowLevelCase = i => `
    case 'search_${i}': {
      const query = request.params.arguments?.query;
      if (typeof query !== 'string') throw new McpError(ErrorCode.InvalidParams, 'query is required');
      return { content: [{ type: 'text', text: summarize(\`\${query} for request \${extra.requestId}\`) }] };
    }`;

const lowLevelServer = (name, tools, prelude) => `import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
${prelude}

const server = new Server({ name: '${name}', version: '1.0.0' }, { capabilities: { tools: {} } });

server.setRequestHandler(ListToolsRequestSchema, async () => ({
  tools: [${times(tools, lowLevelListing).join('')}
  ],
}));

server.setRequestHandler(CallToolRequestSchema, async (request, extra) => {
  switch (request.params.name) {${times(tools, lowLevelCase).join('')}
    default:
      throw new McpError(ErrorCode.MethodNotFound, 'No such tool');
  }
});

await server.connect(new StdioServerTransport());
`;

const ordinaryFunction = i => `
export function totalsByOwner${i}(entries: Entry[], minimum = ${i}): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { owner, amount } of entries) {
    if (amount < minimum) continue;
    totals.set(owner, (totals.get(owner) ?? 0) + amount);
  }
  return totals;
}
`;

/** The modules import each other as a binary tree, with the first at its root. */
function ordinaryModule(i) {
  const parent = `import { summarize as shorten } from '../../${modulePath(Math.floor((i - 1) / 2))}.js';`;
  return `${i === 0 ? 'const shorten = (text: string): string => text.slice(0, 200);' : parent}

export interface Entry {
  owner: string;
  amount: number;
}

export const summarize = (text: string): string => shorten(text.trim());
${times(FUNCTIONS_PER_MODULE, ordinaryFunction).join('')}`;
}

function filesOf({ servers, tools, others = 0, isLowLevel = false, usesOthers = false }) {
  const printServer = isLowLevel ? lowLevelServer : highLevelServer;
  const prelude = i =>
    usesOthers
      ? `import { summarize } from '../${modulePath(Math.floor((i * others) / servers))}.js';`
      : '\nconst summarize = (text: string): string => text.slice(0, 200);';
  const dependencies = { '@modelcontextprotocol/sdk': '^1.32.0', zod: '^4.2.0' };
  const compilerOptions = { target: 'es2022', module: 'nodenext', strict: true };
  return [
    ['package.json', `${JSON.stringify({ name: 'bench', type: 'module', dependencies }, null, 2)}\n`],
    ['tsconfig.json', `${JSON.stringify({ compilerOptions }, null, 2)}\n`],
    ...times(servers, i => [`src/servers/server${i}.ts`, printServer(`server${i}`, tools, prelude(i))]),
    ...times(others, i => [`src/${modulePath(i)}.ts`, ordinaryModule(i)]),
  ];
}

/** A committed git repository in the temporary folder, as a user's project would be. */
export function createTree(size) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'mcp-bench-'));
  for (const [name, text] of filesOf(size)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  const settings = ['user.name=Bench', 'user.email=bench@example.com', 'commit.gpgsign=false', 'gc.auto=0'];
  const git = (...args) => execFileSync('git', [...settings.flatMap(each => ['-c', each]), ...args], { cwd: root });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--message', 'Start');

  const servers = path.join(root, 'src/servers');
  const isOnV1 = name => fs.readFileSync(path.join(servers, name), 'utf8').includes("'@modelcontextprotocol/sdk/");
  return {
    args: [root],
    statuses: [0],
    isMigrated: () => !fs.readdirSync(servers).some(isOnV1),
    reset() {
      git('reset', '--quiet', '--hard');
      git('clean', '--quiet', '--force', '-d');
    },
    remove: () => fs.rmSync(root, { recursive: true, force: true }),
  };
}

/** A public repository, which is only read. A run that fails on a single file, such as a bundle, still counts. */
export function checkoutOf({ repository, commit }, checkouts) {
  const root = path.join(fromCaller(checkouts), repository.replace('/', '+'));
  if (!fs.existsSync(root)) throw new Error(`Check out ${repository} at ${commit} into ${root}`);
  return {
    args: [root, '--dry-run', '--format', 'json'],
    statuses: [0, 1],
    isMigrated: report => report.startsWith('{'),
    reset() {},
    remove() {},
  };
}
