#!/usr/bin/env node
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

// The server that clients see.
const app = new McpServer({ name: 'shelf', version: '1.0.0' });
const books: string[] = []; // survives a probe

function addWriteTools(target: McpServer): void {
  target.registerTool('add', {}, async () => say(String(books.push('a book'))));
}

// Reading is always allowed.
app.registerTool('list', {}, async () =>
  say(`Books:
  ${books.length}`),
); // one line for each

const canWrite = process.env.READ_ONLY === undefined;
if (canWrite) addWriteTools(app);

async function boot(): Promise<void> {
  await app.connect(new StdioServerTransport());
}

boot().catch(console.error);
