import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

const config = {
  get region(): string {
    if (!process.env.REGION) throw new Error('REGION is not set');
    return process.env.REGION;
  },
};

function makeApp(): McpServer {
  return new McpServer({ name: config.region, version: '1.0.0' });
}

await serveInstance(makeApp());
