import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CallToolRequestSchema } from '@modelcontextprotocol/sdk/types.js';

class NamedStdio extends StdioServerTransport {
  constructor(readonly label: string) {
    super();
  }
}

class Counted extends Server {
  connects = 0;

  override async connect(transport: Transport): Promise<void> {
    this.connects++;
    await super.connect(transport);
  }
}

const server = new Counted({ name: 'counted', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, async () => {
  await sleep(50);
  return { content: [{ type: 'text', text: `${server.connects} ${server.getClientVersion()?.name}` }] };
});
await server.connect(new NamedStdio('main'));
