import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

export async function proxy(forward: (message: unknown) => void): Promise<void> {
  const server = new Server({ name: 'proxy', version: '1.0.0' });
  await server.connect(new StdioServerTransport());
  server.transport!.onmessage = forward;
}

export async function tap(forward: (message: unknown) => void): Promise<void> {
  const pipe = new StdioServerTransport();
  await new Server({ name: 'tap', version: '1.0.0' }).connect(pipe);
  pipe.onmessage = forward;
}
