import { McpServer } from 'npm:@modelcontextprotocol/server@2';
import { StdioServerTransport } from 'https://esm.sh/@modelcontextprotocol/server@2/stdio';
import { Server } from '@modelcontextprotocol/server';

export const parts = [McpServer, StdioServerTransport, Server];
