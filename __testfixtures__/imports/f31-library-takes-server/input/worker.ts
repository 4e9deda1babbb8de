import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpAgent } from 'edge-agents/mcp';
import { addTools } from './tools.js';

export class Shop extends McpAgent {
  server = new McpServer({ name: 'shop', version: '1.0.0' });

  async init() {
    addTools(this.server);
  }
}
