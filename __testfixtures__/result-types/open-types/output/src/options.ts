import { Client } from '@modelcontextprotocol/client';
import {
  type ClientCapabilities,
  type Implementation,
  McpServer,
  Server,
  type ServerCapabilities,
} from '@modelcontextprotocol/server';

const TOOLS = { lend: { description: 'Lends a book' } };
const info = { name: 'library', version: '1', author: 'Ada' };

export const inInfo = new McpServer({ name: 'library', version: '1', capabilities: { tools: {} } } as Implementation);
export const listed = new Server(info, {
  capabilities: { resources: {}, tools: { lend: { description: 'Lends' } } } as ServerCapabilities,
});
export const named = new Server(info, { capabilities: { tools: TOOLS } as ServerCapabilities });
export const spread = new Server(info, { capabilities: { tools: { ...TOOLS } } as ServerCapabilities });
export const unheardOf = new Server(info, { capabilities: { tools: {}, sampling: {} } as ServerCapabilities });
export const plain = new Server(info, { capabilities: { tools: { listChanged: true }, logging: {} } });

export const client = new Client(
  { name: 'reader', version: '1' },
  { capabilities: { tools: {}, prompts: {} } as ClientCapabilities, logger: { warn: console.warn } },
);
export const plainClient = new Client(
  { name: 'reader', version: '1' },
  { capabilities: { roots: {}, sampling: {} }, logger: { warn: console.warn } },
);

const capabilities = { resources: {} };
export const shorthand = new Client(info, {
  capabilities: capabilities as ClientCapabilities,
  logger: { warn: console.warn },
});

plain.registerCapabilities({ prompts: { list: true } } as ServerCapabilities);

export class Library extends McpServer {
  constructor() {
    super({ name: 'library', version: '1', vendor: 'Town' } as Implementation);
  }
}
