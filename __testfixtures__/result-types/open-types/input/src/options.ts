import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';

const TOOLS = { lend: { description: 'Lends a book' } };
const info = { name: 'library', version: '1', author: 'Ada' };

export const inInfo = new McpServer({ name: 'library', version: '1', capabilities: { tools: {} } });
export const listed = new Server(info, { capabilities: { resources: {}, tools: { lend: { description: 'Lends' } } } });
export const named = new Server(info, { capabilities: { tools: TOOLS } });
export const spread = new Server(info, { capabilities: { tools: { ...TOOLS } } });
export const unheardOf = new Server(info, { capabilities: { tools: {}, sampling: {} } });
export const plain = new Server(info, { capabilities: { tools: { listChanged: true }, logging: {} } });

export const client = new Client({ name: 'reader', version: '1' }, { capabilities: { tools: {}, prompts: {} } });
export const plainClient = new Client({ name: 'reader', version: '1' }, { capabilities: { roots: {}, sampling: {} } });

const capabilities = { resources: {} };
export const shorthand = new Client(info, { capabilities });

plain.registerCapabilities({ prompts: { list: true } });

export class Library extends McpServer {
  constructor() {
    super({ name: 'library', version: '1', vendor: 'Town' });
  }
}
