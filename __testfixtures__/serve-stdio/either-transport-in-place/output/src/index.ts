import { PassThrough } from 'node:stream';
import { InMemoryTransport, McpServer, type Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

let opened = 0;

function open(): Transport {
  opened++;
  // The SDK drops the replies in flight when its input ends, so this input never does.
  return process.env.EMBEDDED ? new InMemoryTransport() : new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }),
  );
}

function build(): McpServer {
  const app = new McpServer({ name: 'either', version: '1.0.0' });
  app.registerTool('opened', {}, async () => ({ content: [{ type: 'text', text: String(opened) }] }));
  return app;
}

export const startLater = (app: McpServer) => {
  const transport = open();
  return (transport instanceof StdioServerTransport ? serveInstance(app, transport) : app.connect(transport)).then(
    () => app,
  );
};

const server = build();
const wire = open();
// Either kind will do.
await (wire instanceof StdioServerTransport ? serveInstance(server, wire) : server.connect(wire));
