import { InMemoryTransport, type Transport } from '@modelcontextprotocol/server';
import { MaskedStdio } from './transports/masked.js';

export const openTransport = (isEmbedded: boolean): Transport => (isEmbedded ? new InMemoryTransport() : new MaskedStdio());
