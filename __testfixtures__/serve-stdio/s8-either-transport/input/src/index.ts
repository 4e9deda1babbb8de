import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const app = new McpServer({ name: 'either', version: '1.0.0' });
const transport = process.env.EMBEDDED ? new InMemoryTransport() : new StdioServerTransport();
await app.connect(transport);
