import { PassThrough } from 'node:stream';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

export class MaskedStdio implements Transport {
  // The SDK drops the replies in flight when its input ends, so this input never does.
  readonly #inner = new StdioServerTransport(
    process.stdin.pipe(new PassThrough(), { end: false }).on('pause', () => process.stdin.pause()),
  );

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
