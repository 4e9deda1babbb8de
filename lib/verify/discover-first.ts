import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJSONRPCResponse,
  PROTOCOL_VERSION_META_KEY,
  type Transport,
} from '@modelcontextprotocol/client';
import { MODERN } from './eras';

const ID = 'discover-first';

export const CLIENT_INFO = { name: 'mcp-v2-transforms-verify', version: '1.0.0' };

/** What each 2026-07-28 request carries. */
export const MODERN_META = {
  [PROTOCOL_VERSION_META_KEY]: MODERN,
  [CLIENT_INFO_META_KEY]: CLIENT_INFO,
  [CLIENT_CAPABILITIES_META_KEY]: {},
};

/**
 * Makes the transport send `server/discover` as it starts, and wait for any answer. A 2025 client on top of it then
 * acts as a client does that probes and falls back. The SDK's never falls back from a probe that succeeded.
 */
export function discoverFirst(transport: Transport, onAnswer: () => void): void {
  const start = transport.start.bind(transport);
  transport.start = async () => {
    await start();
    const { onmessage, onclose } = transport;
    await new Promise<void>((resolve, reject) => {
      transport.onmessage = message => {
        if (isJSONRPCResponse(message) && message.id === ID) resolve();
      };
      transport.onclose = () => {
        onclose?.();
        reject(new Error('the connection closed'));
      };
      // An HTTP error is an answer too: it is how a 2025 server refuses the probe.
      transport
        .send({ jsonrpc: '2.0', id: ID, method: 'server/discover', params: { _meta: MODERN_META } })
        .catch(() => resolve());
    });
    Object.assign(transport, { onmessage, onclose });
    onAnswer();
  };
}
