import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';

const stdio = new StdioServerTransport();
const pipe: Transport = { start: () => stdio.start(), send: message => stdio.send(message), close: () => stdio.close() };
stdio.onmessage = message => pipe.onmessage?.(message);

const server = new McpServer({ name: 'nameless', version: '1.0.0' });
await server.connect(process.env.EMBEDDED ? new InMemoryTransport() : pipe);
