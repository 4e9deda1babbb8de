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

/** It needs a person: over HTTP, a question that follows an effect cannot be asked by a retry. */
export const ASKING_SERVER = `import { appendFileSync } from 'node:fs';
import http from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';

function createServer() {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });
  server.tool('greet', async () => {
    appendFileSync('calls.log', 'greet');
    await server.server.listRoots();
    return { content: [] };
  });
  return server;
}

const sessions = new Map();

http.createServer(async (req, res) => {
  const known = sessions.get(req.headers['mcp-session-id']);
  if (known) return known.handleRequest(req, res);
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: () => crypto.randomUUID(),
    onsessioninitialized: id => void sessions.set(id, transport),
  });
  await createServer().connect(transport);
  await transport.handleRequest(req, res);
});
`;

/** A file that needs only its import moved. */
export const TYPES = `import type { Tool } from '@modelcontextprotocol/sdk/types.js';

export type Tools = Tool[];
`;

export const PROJECT = { 'package.json': MANIFEST, 'src/index.ts': SERVER };
