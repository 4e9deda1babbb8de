import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { stock } from './shop.mjs';

export const build = () => stock(new McpServer({ name: 'shop', version: '1.0.0' }), z, ResourceTemplate);
