// One server's offer, registered alike on either SDK generation with the zod that goes with it.
export function stock(server, z, ResourceTemplate) {
  const text = value => ({ content: [{ type: 'text', text: String(value) }] });
  const address = z.object({ street: z.string().describe('Street and number'), zip: z.string().optional() });
  const category = z.object({ name: z.string(), children: z.lazy(() => z.array(category)).optional() });

  server.registerTool(
    'add',
    { description: 'Add two numbers', inputSchema: { a: z.number().describe('First'), b: z.number() } },
    ({ a, b }) => text(a + b),
  );
  server.registerTool(
    'order',
    {
      description: 'Place an order',
      inputSchema: {
        id: z.string().uuid(),
        email: z.string().email(),
        due: z.string().datetime(),
        site: z.string().url(),
        count: z.number().int().min(1).default(1),
        note: z.string().nullable(),
        limit: z.number().max(9).nullable().optional(),
        size: z.enum(['s', 'm']).nullable(),
        rank: z.union([z.literal(1), z.literal(2)]),
        code: z.union([z.string(), z.number()]),
        position: z.tuple([z.number(), z.number()]),
        labels: z.record(z.string(), z.string()),
        extra: z.object({}).passthrough(),
        billing: address,
        shipping: address.describe('Where it goes'),
        category,
        payment: z.discriminatedUnion('by', [
          z.object({ by: z.literal('card'), last4: z.string().length(4) }),
          z.object({ by: z.literal('cash') }),
        ]),
      },
      outputSchema: { total: z.number() },
    },
    () => ({ ...text('ordered'), structuredContent: { total: 1 } }),
  );
  server.registerTool('crash', {}, () => {
    console.error('out of stock');
    process.exit(7);
  });
  server.registerPrompt('greet', { argsSchema: { name: z.string(), tone: z.string().optional() } }, () => ({ messages: [] }));
  server.registerResource('hours', 'shop://hours', { mimeType: 'text/plain' }, () => ({ contents: [] }));
  server.registerResource('item', new ResourceTemplate('shop://items/{id}', { list: undefined }), {}, () => ({ contents: [] }));
  return server;
}
