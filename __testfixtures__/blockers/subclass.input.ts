import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Gateway extends Server {
  isReady = false;

  override oninitialized = () => {
    this.isReady = true;
  };

  private async send(path: string): Promise<Response> {
    return fetch(path);
  }

  status(): Promise<Response> {
    return this.send('/status');
  }
}

await new Gateway({ name: 'gateway', version: '1.0.0' }).connect(new StdioServerTransport());
