import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const build = () => new McpServer({ name: 'promised', version: '1.0.0' });

function die(error: unknown): never {
  console.error(error);
  process.exit(1);
}

export function logged(): void {
  build()
    .connect(new StdioServerTransport())
    .then(() => console.error('up'))
    .catch(() => process.exit(1));
}

export function chained(announce: () => void): void {
  build().connect(new StdioServerTransport()).then(announce).catch(die);
}

export function floating(): void {
  void build().connect(new StdioServerTransport());
}

export async function raced(deadline: Promise<never>): Promise<void> {
  await Promise.race([build().connect(new StdioServerTransport()), deadline]);
}

export function returned(): Promise<void> {
  return build().connect(new StdioServerTransport());
}

export async function returnedEarly(mode: string): Promise<void> {
  if (mode === 'stdio') {
    return build().connect(new StdioServerTransport());
  }
  console.error('unknown mode');
}

export const short = async () => build().connect(new StdioServerTransport());
