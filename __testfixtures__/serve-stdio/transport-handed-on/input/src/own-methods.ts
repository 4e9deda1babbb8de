import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

declare global {
  var tracer: TracingTransport | undefined;
}

class TracingTransport extends StdioServerTransport {
  trace(line: string): void {
    console.error(line);
  }
}

const transport = new TracingTransport();
globalThis.tracer = transport;

const server = new McpServer({ name: 'own-methods', version: '1.0.0' });
server.registerTool('ping', {}, async () => {
  globalThis.tracer?.trace('ping');
  return { content: [] };
});

await server.connect(transport);
transport.trace('ready');
