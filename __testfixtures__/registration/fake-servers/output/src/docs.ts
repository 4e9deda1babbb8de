import type { McpServer } from '@modelcontextprotocol/server';
import { addTools } from './tools.js';

const printer = {
  // TODO(mcp-v2/test-double): The code now calls registerTool(name, config, handler) instead of tool().
  // Give the mock the v2 name and arguments, and update what the test expects of it.
  tool: (name: string) => console.log(name),
};

addTools(printer as unknown as McpServer);
