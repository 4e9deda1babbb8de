import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpAgent } from 'edge-agents/mcp';
import { addTools } from './tools.js';

export class Shop extends McpAgent {
  // TODO(mcp-v2/v1-library): edge-agents/mcp takes v1 objects, so this code stays on v1.
  // Upgrade the library to a release on v2, or waive this TODO if it accepts v2, then run again.
  server = new McpServer({ name: 'shop', version: '1.0.0' });

  async init() {
    addTools(this.server);
  }
}
