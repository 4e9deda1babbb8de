import { McpServer } from '@modelcontextprotocol/server';
import { zod3 } from './mcp-compat.js';

export const server = new McpServer({ name: 'library', version: '1.0.0' });

for (const path of process.argv.slice(2)) {
  const plugin = await import(path);
  server.registerTool(plugin.name, { ...plugin.config, inputSchema: zod3(plugin.config.inputSchema) }, plugin.run);
  // TODO(mcp-v2/zod-version): This schema is of zod 3, so v2 will fail to register or list it.
  // Move to zod 4.2 or later, or run mcp-v2-transforms on the whole project with --zod upgrade.
  server.registerTool(...plugin.alias);
  plugin.register(server);
}
