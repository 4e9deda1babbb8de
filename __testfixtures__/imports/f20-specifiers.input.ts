import { McpServer } from 'npm:@modelcontextprotocol/sdk@1.25.0/server/mcp.js';
import { StdioServerTransport } from 'https://esm.sh/@modelcontextprotocol/sdk@1.25.0/server/stdio.js';
import { Server } from '@modelcontextprotocol/sdk/server';

export const parts = [McpServer, StdioServerTransport, Server];
