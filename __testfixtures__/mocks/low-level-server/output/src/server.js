import { ProtocolError, Server } from '@modelcontextprotocol/server';

export function build() {
  const server = new Server({ name: 'demo', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', async () => ({ tools: [] }));
  server.setRequestHandler('tools/call', async (_request, ctx) => {
    throw new ProtocolError(-32602, `No tool for ${ctx.mcpReq.id}`);
  });
  return server;
}
