#!/usr/bin/env node
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

const books: string[] = []; // survives a probe

function addWriteTools(target: McpServer): void {
  target.registerTool('add', {}, async () => say(String(books.push('a book'))));
}

const canWrite = process.env.READ_ONLY === undefined;

function createServer(): McpServer {
  // The server that clients see.
  const app = new McpServer({ name: 'shelf', version: '1.0.0' });

  // Reading is always allowed.
  app.registerTool('list', {}, async () =>
    say(`Books:
  ${books.length}`),
  ); // one line for each

  if (canWrite) addWriteTools(app);

  return app;
}

async function boot(): Promise<void> {
  serveStdio(createServer, { onerror: console.error });
}

boot().catch(console.error);
