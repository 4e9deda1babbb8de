import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

export async function relay(forward: (message: unknown) => void): Promise<void> {
  const server = new Server({ name: 'relay', version: '1.0.0' });
  await server.connect(new StdioServerTransport());
  await server.ping();
  await server.request({ method: 'editor/selection' }, z.object({}));
  server.transport!.onmessage = forward;
}
