import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'diary', version: '1.0.0' });
server.registerTool('since', { inputSchema: { day: z.coerce.date() } }, async () => ({ content: [] }));

await server.connect(new StdioServerTransport());
