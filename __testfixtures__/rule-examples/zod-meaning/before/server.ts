import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';

export const server = new McpServer({ name: 'notes', version: '1.0.0' });

// #region
const inputSchema = z.object({ title: z.string(), details: z.unknown() });
// #endregion

server.registerTool('note', { inputSchema }, async ({ title }) => ({ content: [{ type: 'text', text: title }] }));
