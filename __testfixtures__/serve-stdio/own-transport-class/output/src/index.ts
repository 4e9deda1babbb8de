import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { adapt, rememberClient, serveInstance } from './mcp-compat.js';

class NamedStdio extends StdioServerTransport {
  constructor(readonly label: string) {
    // The SDK drops the replies in flight when its input ends, so this input never does.
    super(process.stdin.pipe(new PassThrough(), { end: false }));
  }
}

class Counted extends Server {
  connects = 0;

  override async connect(transport: Transport): Promise<void> {
    this.connects++;
    await (transport instanceof StdioServerTransport
      ? serveInstance(adapt(Object.assign(this, { connect: super.connect }), rememberClient), transport)
      : super.connect(transport));
  }
}

const server = new Counted({ name: 'counted', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/call', async () => {
  await sleep(50);
  return { content: [{ type: 'text', text: `${server.connects} ${server.getClientVersion()?.name}` }] };
});
await server.connect(new NamedStdio('main'));
