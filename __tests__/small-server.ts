import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const BIN = path.join(__dirname, '../dist/bin/mcp-v2-transforms.js');

export function runBin(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' });
  return { status, stdout, stderr };
}

export const MANIFEST = {
  name: 'greeter',
  type: 'module',
  dependencies: { '@modelcontextprotocol/sdk': '^1.32.0', zod: '^4.2.0' },
};

export const SERVER = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'greeter', version: '1.0.0' });

server.tool('greet', { who: z.string() }, async ({ who }, extra) => {
  extra.signal.throwIfAborted();
  return { content: [{ type: 'text', text: \`Grüß dich, \${who}\` }] };
});

await server.connect(new StdioServerTransport());
`;

export const ASKING_SERVER = SERVER.replace('extra.signal.throwIfAborted();', 'await server.server.listRoots();');

/** A file that needs only its import moved. */
export const TYPES = `import type { Tool } from '@modelcontextprotocol/sdk/types.js';

export type Tools = Tool[];
`;

export const PROJECT = { 'package.json': MANIFEST, 'src/index.ts': SERVER };
