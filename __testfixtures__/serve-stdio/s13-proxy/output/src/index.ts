import { PassThrough } from 'node:stream';
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

export async function proxy(forward: (message: unknown) => void): Promise<void> {
  const server = new Server({ name: 'proxy', version: '1.0.0' });
  // The SDK drops the replies in flight when its input ends, so this input never does.
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:11 takes the messages in the server's place.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  await server.connect(new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false })));
  server.transport!.onmessage = forward;
}

export async function tap(forward: (message: unknown) => void): Promise<void> {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  const pipe = new StdioServerTransport(process.stdin.pipe(new PassThrough(), { end: false }));
  // TODO(mcp-v2/held-at-2025): This serves only 2025 clients, because the code at src/index.ts:20 takes the messages in the server's place.
  // Change that and run mcp-v2-transforms again, or move to serveStdio or createMcpHandler yourself.
  await new Server({ name: 'tap', version: '1.0.0' }).connect(pipe);
  pipe.onmessage = forward;
}
