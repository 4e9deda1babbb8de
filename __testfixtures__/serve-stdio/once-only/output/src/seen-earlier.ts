import { existsSync, mkdirSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

function makeApp(): McpServer {
  const server = new McpServer({ name: existsSync('data') ? 'old' : 'new', version: '1.0.0' });
  mkdirSync('data', { recursive: true });
  return server;
}

await serveInstance(makeApp());
