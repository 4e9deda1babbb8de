import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'waived', version: '1.0.0' });

// mcp-v2-ignore(held-at-2025): our only client speaks 2025.
await server.connect(new StdioServerTransport());
