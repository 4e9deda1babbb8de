import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js';

export class Notes {
  private readonly server = new Server({ name: 'notes', version: '1.0.0' }, { capabilities: { tools: {} } });

  constructor() {
    this.server.setRequestHandler(CallToolRequestSchema, async request => {
      if (request.params.name !== 'where') throw new Error('Unknown tool');
      return this.where();
    });
  }

  private async where(): Promise<CallToolResult> {
    const count = (await this.server.listRoots()).roots.length;
    return { content: [{ type: 'text', text: `${count} roots` }] };
  }
}
