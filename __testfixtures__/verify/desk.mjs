// A server with all that is not a list, for either SDK generation. `flaws` spoils parts of it, as a bad migration might.
export function desk({ McpServer, completable, z, confirm }, flaws = false) {
  const text = value => ({ content: [{ type: 'text', text: value }] });
  const server = new McpServer({ name: 'desk', version: '1' }, flaws ? {} : { instructions: 'Ask first.', capabilities: { logging: {} } });

  const city = completable(z.string(), () => (flaws ? [] : ['Oslo']));
  server.registerPrompt('plan', { argsSchema: { city } }, args => ({
    messages: [{ role: 'user', content: { type: 'text', text: `Plan ${flaws ? undefined : args.city}` } }],
  }));
  const resource = (name, read) =>
    server.registerResource(name, `desk://${name}`, {}, uri => ({ contents: [{ uri: uri.href, text: read() }] }));
  resource('vault', () => (flaws ? 'empty' : 'combination 1234'));
  resource('clock', () => String(process.hrtime.bigint()));

  const inputSchema = { amount: flaws ? z.number() : z.number().refine(amount => amount > 0) };
  const outputSchema = { currency: z.string().default('NOK') };
  server.registerTool('pay', { inputSchema, outputSchema }, ({ amount }) => {
    if (amount > 100) throw new Error(flaws ? 'Cannot read properties of undefined' : 'Over the limit');
    return { ...text('paid'), structuredContent: { currency: 'NOK' } };
  });
  server.registerTool('shred', {}, async context => {
    const answer = flaws ? { content: { sure: true } } : await confirm(server, context);
    return answer.content ? text(`shredded: ${answer.content.sure}`) : answer;
  });
  return server;
}
