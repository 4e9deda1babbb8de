import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { listRootsOnRetry } from './mcp-compat.js';

export class Notes {
  private readonly server = new Server({ name: 'notes', version: '1.0.0' }, { capabilities: { tools: {} } });

  constructor() {
    this.server.setRequestHandler('tools/call', async (request, ctx) => {
      if (request.params.name !== 'where') throw new Error('Unknown tool');
      return this.where(ctx);
    });
  }

  private async where(ctx: ServerContext): Promise<CallToolResult | InputRequiredResult> {
    const answer = ctx.mcpReq.envelope
      ? listRootsOnRetry(ctx.mcpReq)
      : await this.server.listRoots();
    if (isInputRequiredResult(answer)) return answer;
    const count = answer.roots.length;
    return { content: [{ type: 'text', text: `${count} roots` }] };
  }
}
