import z from 'zod';
import { zod3 } from '../mcp-compat.js';

export const config = { inputSchema: { card: z.string().uuid() } };

export function register(server) {
  server.registerTool('renew', { inputSchema: zod3(z.object({ card: z.string() })) }, () => ({ content: [] }));
}
