import assert from 'node:assert';
import { McpServer } from '@modelcontextprotocol/server';
import { server } from '../dist/app.js';

assert.ok(server instanceof McpServer);
