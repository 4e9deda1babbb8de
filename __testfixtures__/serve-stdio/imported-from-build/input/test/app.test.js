import assert from 'node:assert';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { server } from '../dist/app.js';

assert.ok(server instanceof McpServer);
