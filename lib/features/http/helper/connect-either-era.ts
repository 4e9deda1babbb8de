import type { McpServer, Server, Transport } from '@modelcontextprotocol/server';

/** Stands in for `server.connect(transport)`. A dual-era transport waits until its first request shows the era. */
export async function connectEitherEra(
  server: McpServer | Server,
  transport: Transport & { connectOnRequest?(server: McpServer | Server): void },
): Promise<void> {
  if (transport.connectOnRequest) transport.connectOnRequest(server);
  else await server.connect(transport);
}
