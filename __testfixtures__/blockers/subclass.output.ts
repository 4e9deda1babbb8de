import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

class Gateway extends Server {
  isReady = false;

  // TODO(mcp-v2/handshake): 2026-07-28 has no handshake, so oninitialized would never run.
  // Move the work to start-up, or into the handlers that need it.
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
