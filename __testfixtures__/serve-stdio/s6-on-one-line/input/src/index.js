import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Tiny { server = new McpServer({ name: 'tiny', version: '1.0.0' }); run() { return this.server.connect(new StdioServerTransport()); } }

await new Tiny().run();
