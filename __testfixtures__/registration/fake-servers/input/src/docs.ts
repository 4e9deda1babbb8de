import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { addTools } from './tools.js';

const printer = {
  tool: (name: string) => console.log(name),
};

addTools(printer as unknown as McpServer);
