import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';

export class MaskedStdio implements Transport {
  readonly #inner = new StdioServerTransport();

  start(): Promise<void> {
    return this.#inner.start();
  }

  send(message: JSONRPCMessage): Promise<void> {
    return this.#inner.send(JSON.parse(JSON.stringify(message).replaceAll('secret', '***')));
  }

  close(): Promise<void> {
    return this.#inner.close();
  }

  set onmessage(handler: (message: JSONRPCMessage) => void) {
    this.#inner.onmessage = handler;
  }

  set onclose(handler: () => void) {
    this.#inner.onclose = handler;
  }
}
