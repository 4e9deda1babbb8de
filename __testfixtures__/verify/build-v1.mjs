import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod3';
import { stock } from './shop.mjs';

export const build = () => stock(new McpServer({ name: 'shop', version: '1.0.0' }), z, ResourceTemplate);
