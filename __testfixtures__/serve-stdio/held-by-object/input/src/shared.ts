import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const only = new McpServer({ name: 'shared', version: '1.0.0' });
const holder = { mcp: only };
await holder.mcp.connect(new StdioServerTransport());
