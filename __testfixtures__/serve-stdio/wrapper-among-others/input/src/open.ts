import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { MaskedStdio } from './transports/masked.js';

export const openTransport = (isEmbedded: boolean): Transport => (isEmbedded ? new InMemoryTransport() : new MaskedStdio());
