import { McpServer } from '@modelcontextprotocol/server';
import { serveInstance } from './mcp-compat.js';

class Tiny { server = new McpServer({ name: 'tiny', version: '1.0.0' }); run() { return serveInstance(this.server); } }

await new Tiny().run();
