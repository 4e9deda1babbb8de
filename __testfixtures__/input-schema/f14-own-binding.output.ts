import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as zod from 'zod/v4';
import { z } from 'zod/v3';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

server.registerTool('new', { inputSchema: zod.object({ id: zod.string() }) }, () => ({ content: [] }));
server.registerTool('old', { inputSchema: z.object({ id: z.string() }) }, () => ({ content: [] }));
