import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

interface Shutdown {
  name: string;
  transport?: { close(): Promise<void> };
}

function stopOnSignal(shutdown: Shutdown): void {
  process.once('SIGTERM', () => {
    console.error(`Stopping ${shutdown.name}`);
    if (shutdown.transport && typeof shutdown.transport.close === 'function') void shutdown.transport.close();
  });
}

const server = new McpServer({ name: 'closed', version: '1.0.0' });
server.registerTool('ping', {}, async () => ({ content: [{ type: 'text', text: 'pong' }] }));

const transport = new StdioServerTransport();
await server.connect(transport);
stopOnSignal({ name: 'closed', transport });
