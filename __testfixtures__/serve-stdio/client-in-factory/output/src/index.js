import { McpServer } from '@modelcontextprotocol/server';
import OpenAI from 'openai';
import { serveInstance } from './mcp-compat.js';

function makeApp() {
  const openai = new OpenAI();
  const server = new McpServer({ name: 'models', version: '1.0.0' });
  server.registerTool('models', {}, async () => ({ content: [{ type: 'text', text: String(await openai.models.list()) }] }));
  return server;
}

await serveInstance(makeApp());
