import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const only = new McpServer({ name: 'shared', version: '1.0.0' });
const holder = { mcp: only };
await serveInstance(holder.mcp);
