import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const build = () => new McpServer({ name: 'promised', version: '1.0.0' });

function die(error: unknown): never {
  console.error(error);
  process.exit(1);
}

export function logged(): void {
  serveStdio(build, { onerror: console.error });
  console.error('up');
}

export function chained(announce: () => void): void {
  Promise.resolve(serveStdio(build, { onerror: console.error })).then(announce).catch(die);
}

export function floating(): void {
  serveStdio(build, { onerror: console.error });
}

export async function raced(deadline: Promise<never>): Promise<void> {
  await Promise.race([serveStdio(build, { onerror: console.error }), deadline]);
}

export function returned(): Promise<void> {
  serveStdio(build, { onerror: console.error });
  return Promise.resolve();
}

export async function returnedEarly(mode: string): Promise<void> {
  if (mode === 'stdio') {
    serveStdio(build, { onerror: console.error });
    return;
  }
  console.error('unknown mode');
}

export const short = async () => {
  serveStdio(build, { onerror: console.error });
};
