import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';

export class Traced implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;

  constructor(private readonly inner: Transport) {}

  start(): Promise<void> {
    this.inner.onmessage = message => {
      console.error('in', message);
      this.onmessage?.(message);
    };
    this.inner.onclose = () => this.onclose?.();
    return this.inner.start();
  }

  send(message: JSONRPCMessage): Promise<void> {
    return this.inner.send(message);
  }

  close(): Promise<void> {
    return this.inner.close();
  }
}
