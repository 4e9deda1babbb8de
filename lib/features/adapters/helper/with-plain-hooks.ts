import type { Transport } from '@modelcontextprotocol/server';

/** For a transport whose hooks are setters, which `subscribeOnListen` could not read back. */
export function withPlainHooks(transport: Transport): Transport {
  const plain: Transport = {
    start: () => {
      transport.onmessage = (message, extra) => plain.onmessage?.(message, extra);
      transport.onerror = error => plain.onerror?.(error);
      transport.onclose = () => plain.onclose?.();
      return transport.start();
    },
    send: (message, options) => transport.send(message, options),
    close: () => transport.close(),
  };
  return plain;
}
