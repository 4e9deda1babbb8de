import type { McpServer, McpServerFactory, Server, Transport } from '@modelcontextprotocol/server';

/** Gives a stdio server back something that 2026-07-28 removed. */
export type Adapter = (server: Server, transport: Transport) => void;

/** Applies the adapters, in order, once the server is connected to a 2026-07-28 client. A 2025 client meets none. */
export function adapt<Instance extends McpServer | Server>(instance: Instance, ...adapters: Adapter[]): Instance {
  const given: McpServer | Server = instance;
  const server = 'getClientVersion' in given ? given : given.server;
  const connect = server.connect.bind(server);
  server.connect = async transport => {
    await connect(transport);
    if ((server.getNegotiatedProtocolVersion() ?? '') < '2026-07-28') return;
    for (const adapter of adapters) adapter(server, transport);
  };
  return instance;
}

/** Adapts each server that the factory makes. */
export function adaptFactory(factory: McpServerFactory, ...adapters: Adapter[]): McpServerFactory {
  return async context => adapt(await factory(context), ...adapters);
}
