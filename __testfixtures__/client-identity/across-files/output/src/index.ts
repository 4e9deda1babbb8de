import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Audit } from './audit.js';
import { adaptFactory, rememberClient } from './mcp-compat.js';

function createServer(): McpServer {
  const app = new McpServer({ name: 'demo', version: '1.0.0' });
  const audit = new Audit(app);
  app.registerTool('approve', {}, async () => ({ content: [{ type: 'text', text: audit.line('approved') }] }));
  return app;
}

serveStdio(adaptFactory(createServer, rememberClient));
