import { randomUUID } from 'node:crypto';
import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';

const ONE_HOUR = 3_600_000;

// #region
const baskets = new Map<string, string[]>();

export function createServer(): McpServer {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });

  server.registerTool('open_basket', {}, async () => {
    const basketId = randomUUID();
    baskets.set(basketId, []);
    setTimeout(() => baskets.delete(basketId), ONE_HOUR).unref();
    return { content: [{ type: 'text', text: basketId }] };
  });

  const inputSchema = z.object({ basketId: z.string(), item: z.string() });
  server.registerTool('add', { inputSchema }, async ({ basketId, item }) => {
    const basket = baskets.get(basketId);
    if (!basket) throw new Error('No such basket. Call open_basket first.');
    basket.push(item);
    return { content: [{ type: 'text', text: basket.join(', ') }] };
  });

  return server;
}
// #endregion
