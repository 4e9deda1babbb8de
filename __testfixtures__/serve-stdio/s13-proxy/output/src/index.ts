import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

export async function proxy(forward: (message: unknown) => void): Promise<void> {
  const server = new Server({ name: 'proxy', version: '1.0.0' });
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:9 works on the connected transport itself.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  await server.connect(new StdioServerTransport());
  server.transport!.onmessage = forward;
}

export async function tap(forward: (message: unknown) => void): Promise<void> {
  const pipe = new StdioServerTransport();
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:17 works on the connected transport itself.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  await new Server({ name: 'tap', version: '1.0.0' }).connect(pipe);
  pipe.onmessage = forward;
}
