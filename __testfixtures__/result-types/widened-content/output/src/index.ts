import { Server, type CallToolResult } from '@modelcontextprotocol/server';
import { lines, picture, say } from './replies.js';

export class Garden {
  readonly server = new Server({ name: 'garden', version: '1.0.0' }, { capabilities: { tools: {}, prompts: {} } });

  constructor() {
    this.server.setRequestHandler('tools/call', async request => {
      switch (request.params.name) {
        case 'water':
          return await this.water();
        case 'weed':
          return this.weed();
        case 'photo':
          return picture('AAAA');
        case 'greet':
          return say('Hello');
        case 'beds':
          return { content: ['north', 'south'].map(text => ({ type: 'text', text })) };
        case 'lines':
          return lines(['a']);
        case 'raw':
          return this.raw();
        default:
          return { content: [{ type: 'text', text: 'Unknown tool' }], isError: true };
      }
    });
    this.server.setRequestHandler('prompts/get', async () => {
      const messages = [{ role: 'user' as const, content: { type: 'text' as const, text: 'What should I plant?' } }];
      return { messages };
    });
  }

  private async water() {
    return { content: [{ type: 'text' as const, text: 'Watered' }] };
  }

  private weed(): CallToolResult {
    return { content: [{ type: 'text', text: 'Weeded' }] };
  }

  private raw(): any {
    const result = { content: [{ type: 'text', text: 'Raw' }] };
    return result;
  }
}
