import z from 'zod';

export const config = { inputSchema: { card: z.string().uuid() } };

export function register(server) {
  server.registerTool('renew', { inputSchema: { card: z.string() } }, () => ({ content: [] }));
}
