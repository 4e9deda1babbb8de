import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { serveInstance } from './mcp-compat.js';

const app = new McpServer({ name: 'either', version: '1.0.0' });
const transport = process.env.EMBEDDED ? new InMemoryTransport() : new StdioServerTransport();
await (transport instanceof StdioServerTransport ? serveInstance(app, transport) : app.connect(transport));
