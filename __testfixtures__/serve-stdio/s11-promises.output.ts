import { PassThrough } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const build = () => new McpServer({ name: 'promised', version: '1.0.0' });

function die(error: unknown): never {
  console.error(error);
  process.exit(1);
}

export function logged(): void {
  serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
  console.error('up');
}

export function chained(announce: () => void): void {
  Promise.resolve(serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  })).then(announce).catch(die);
}

export function floating(): void {
  serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
}

export async function raced(deadline: Promise<never>): Promise<void> {
  await Promise.race([serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  }), deadline]);
}

export function returned(): Promise<void> {
  serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
  return Promise.resolve();
}

export async function returnedEarly(mode: string): Promise<void> {
  if (mode === 'stdio') {
    serveStdio(build, {
      // The SDK drops the replies in flight when its input ends, so this input never does.
      transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
      onerror: console.error,
    });
    return;
  }
  console.error('unknown mode');
}

export const short = async () => {
  serveStdio(build, {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    transport: new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })),
    onerror: console.error,
  });
};
